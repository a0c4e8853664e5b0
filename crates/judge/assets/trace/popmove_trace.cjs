// The probes of a traced copy. `src/trace/log.rs` describes the settings and the log.

const fs = require("fs");

const settings = String(process.env.POPMOVE_TRACE).split(" ");
const size = Number(settings[0]);
const switches = settings[3];
const logFile = fs.openSync("popmove-trace", "w");
let ticksLeft = Number(settings[1]);
let eventsLeft = Number(settings[2]);
const half = ticksLeft / 2;
const lateRounds = Array.from(switches, () => 0);
let isLooking = false;

/** @param {string} line */
const log = (line) => fs.writeSync(logFile, line + (--eventsLeft ? "\n" : "\ncut\n"));
/** @param {number} site */
const isOn = (site) => eventsLeft > 0 && switches[site] === "1";
/** @param {unknown} value */
const number = (value) => (["number", "bigint", "string"].includes(typeof value) && value !== "" ? String(Number(value)) : "_");
/** @type {(value: unknown) => value is unknown[]} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** @type {(value: unknown, depth: number, isNested: boolean) => string} */
function shown(value, depth, isNested) {
  if (depth > 4 || !value || typeof value !== "object") return number(value);
  if (!isList(value)) {
    const fields = Object.values(value).slice(0, 16);
    return `{ ${fields.map((field) => shown(field, depth + 1, false)).join(" ")} ]`;
  }
  const count = (size + 2) * (isNested || isList(value[0]) || isList(value[1]) ? 1 : 64);
  return `[ ${Array.from(value.slice(0, count), (item) => shown(item, depth + 1, true)).join(" ")} ]`;
}

/** @type {<T>(site: number, value: T, ...indices: unknown[]) => T} */
function write(site, value, ...indices) {
  if (isOn(site)) log(`${site} ${[value, ...indices].map(number).join(" ")}`);
  return value;
}

const probes = {
  write,
  operand: write,

  /** @param {number} site */
  tick(site) {
    if (--ticksLeft < half) lateRounds[site]++;
    if (ticksLeft >= 0) return;
    log(`spins ${lateRounds.flatMap((rounds, loop) => (rounds ? `${loop}:${rounds}` : [])).join(" ")}`);
    process.exit(0);
  },

  /** @param {number} site */
  mark(site) {
    isLooking = isOn(site);
    if (isLooking) log(`${site}`);
  },

  /** @type {(site: number, read: () => unknown) => void} */
  grid(site, read) {
    try {
      if (isLooking && isOn(site)) log(`${site} ${shown(read(), 0, false)}`);
    } catch {
      // The variable has no value yet.
    }
  },
};
Object.assign(globalThis, { popmove_trace: probes });
