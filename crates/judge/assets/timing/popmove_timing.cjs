// The probes of a timed copy. `analysis/src/profile/mod.rs` describes the setting and the log.

const fs = require("fs");
const { Worker } = require("worker_threads");

const MOST_SITES = 4096;
const [CURRENT, READY, STOP] = [0, 1, 2];
const state = new Int32Array(new SharedArrayBuffer(12));
const micros = new Float64Array(new SharedArrayBuffer(8 * MOST_SITES));
const counts = new Float64Array(MOST_SITES);

const SAMPLER = `
  const { state, micros, time } = require("worker_threads").workerData;
  const now = () => Number(process.hrtime.bigint() / 1000n);
  Atomics.store(state, ${READY}, 1);
  Atomics.notify(state, ${READY});
  for (let last = now(), end = last + 1000 * time; !state[${STOP}]; ) {
    Atomics.wait(state, ${STOP}, 0, 1);
    const moment = now();
    micros[state[${CURRENT}]] += moment - last;
    last = moment;
    if (last > end) state[${STOP}] = 1;
  }`;
const workerData = { state, micros, time: Number(process.env.POPMOVE_TIME) };
new Worker(SAMPLER, { eval: true, execArgv: [], workerData }).unref();
Atomics.wait(state, READY, 0, 2000);

process.on("exit", () => {
  const ending = Atomics.exchange(state, STOP, 1) ? "stopped" : "finished";
  const rows = Array.from(counts, (count, site) => `${count} ${micros[site]}\n`);
  fs.writeFileSync("popmove-timing", `${ending}\n${rows.join("")}`);
});

globalThis.popmove_timing = {
  /** @param {number} site */
  at(site) {
    if (state[STOP]) process.exit(0);
    state[CURRENT] = site;
    counts[site]++;
  },
  /**
   * @template T
   * @param {number} site
   * @param {T} value
   */
  back(site, value) {
    state[CURRENT] = site;
    return value;
  },
};
