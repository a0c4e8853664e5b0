// Runs many candidates in one process. `src/repair/worker.rs` describes the batch and the log.

const { EventEmitter } = require("events");
const fs = require("fs");
const { format } = require("util");

const MOST_DIVISIONS = 64;
const EXIT = Symbol("exit");
const AsyncFunction = Object.getPrototypeOf(async () => {}).constructor;
const usualGlobals = new Set(Object.keys(globalThis));

let hasCrashed = false;
/** @param {unknown} error */
const onError = (error) => (hasCrashed = hasCrashed || error !== EXIT);
process.on("unhandledRejection", onError).on("uncaughtException", onError);

/** @param {number} steps */
function probesFor(steps) {
  let dividend = 0;
  const probes = {
    steps,
    /** @type {Set<string>} */
    divisions: new Set(),
    tick() {
      if (--probes.steps < 0) throw EXIT;
    },
    /** @type {(isSize: number, value: number) => number} */
    value(isSize, value) {
      if (!isSize) dividend = value;
      else if (value !== 1 && probes.divisions.size < MOST_DIVISIONS) probes.divisions.add(`${Number(dividend)}/${Number(value)}`);
      return value;
    },
  };
  return probes;
}

/**
 * Stands in for both `process.stdin` and an interface of `readline`.
 * @param {string} input
 */
function streamOf(input) {
  const lines = input.trimEnd().split("\n");
  const nothing = () => stream;
  /** @type {EventEmitter & {flow: () => void}} */
  const stream = Object.assign(new EventEmitter(), {
    fd: 0,
    resume: nothing,
    setEncoding: nothing,
    close() {
      stream.emit("close");
      stream.removeAllListeners();
    },
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
    flow() {
      stream.emit("data", input);
      for (const line of lines) stream.emit("line", line);
      stream.emit("end");
      stream.emit("close");
    },
  });
  return stream;
}

/**
 * @param {(...surroundings: unknown[]) => Promise<void>} program
 * @param {string} input
 * @param {string} days
 * @param {ReturnType<typeof probesFor>} probes
 */
async function run(program, input, days, probes) {
  let printed = "";
  const stdin = streamOf(input);
  /** @param {unknown} text */
  const write = (text) => (printed += text);
  /** @type {Record<string, unknown>} */
  const modules = {
    fs: { readFileSync: (/** @type {unknown} */ _, /** @type {unknown} */ encoding) => (encoding ? input : Buffer.from(input)) },
    readline: { createInterface: () => stdin },
  };
  /** @param {number} [code] */
  const exit = (code) => {
    throw code ? new Error("a bad exit") : EXIT;
  };
  hasCrashed = false;
  program(
    (/** @type {string} */ name) => modules[name.replace("node:", "")] || require(name),
    { stdin, stdout: { write }, exit, env: {}, argv: [], platform: "linux" },
    { log: (/** @type {unknown[]} */ ...values) => write(`${format(...values)}\n`), error() {}, table() {} },
    ".",
    probes,
  ).catch(onError);
  Promise.resolve().then(stdin.flow).catch(onError);
  await new Promise(setImmediate);
  // A variable that was never declared must not reach the next run.
  for (const name of Object.keys(globalThis)) if (!usualGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  if (probes.steps < 0) return "endless";
  if (hasCrashed) return "crash";
  return String(printed.trimEnd().split("\n").pop()).trim() === days ? "right" : "wrong";
}

async function main() {
  const [head, limitLine, ...candidates] = fs.readFileSync("batch", "utf8").trimEnd().split("\n");
  const stopsAtFirst = head.startsWith("first");
  const limits = limitLine.split(" ");
  const inputs = limits.slice(limits.length / 2).map((_, place) => fs.readFileSync(`case-${place}`, "utf8"));
  for (const candidate of candidates) {
    let [log, ending] = ["", ""];
    try {
      const program = new AsyncFunction("require", "process", "console", "__dirname", "popmove_fix", `{${JSON.parse(candidate)}\n}`);
      for (const [place, input] of inputs.entries()) {
        const steps = Number(limits[2 * place + 1]);
        const probes = probesFor(steps);
        ending = await run(program, input, limits[2 * place], probes);
        log += `${[...probes.divisions, steps - probes.steps, ending].join(" ")}\n`;
        if (ending !== "right" && stopsAtFirst) break;
      }
    } catch {
      // It has a syntax error, and so no runs.
    }
    fs.appendFileSync("log", `${log}\n`);
    if (ending === "right" && stopsAtFirst) return;
  }
}

main().then(() => process.exit(0));
