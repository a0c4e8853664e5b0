// One day as each textbook method sees it, a step at a time.

import { borderRule, neighbours } from "./problem.js";
import { formUnion } from "./simulation.js";
/** @import { BorderState, Grid, Problem } from "./problem.js" */
/** @import { Union } from "./simulation.js" */

export const METHODS = /** @type {const} */ (["bfs", "dfs", "bfs-labels"]);
/** @typedef {typeof METHODS[number]} Method */

/**
 * @typedef {{kind: "begin" | "finish"}
 *   | {kind: "start" | "take" | "alone", here: number}
 *   | {kind: "skip", here: number, next: number}
 *   | {kind: "test", here: number, next: number, difference: number, state: BorderState}
 *   | {kind: "return", here: number, total: number}
 *   | {kind: "note" | "write", union: Union, index: number}} Step
 */

/** The variables of a learner's program. Each step pauses it where they can be looked at. */
export class Search {
  /** @type {number[]} The queue, front first, or the call stack, bottom first. */
  waiting = [];
  /** @type {number[]} */
  members = [];
  total = 0;
  /** The number of the search under way, which is also its label. */
  label = -1;
  /** @type {Union[]} */
  unions = [];
  /** @type {Map<number, number>} The differences found so far, by `borderKey`. */
  tested = new Map();
  /** @type {Step} */
  step = { kind: "begin" };
  stepsTaken = 0;
  #size;
  #rule;
  #steps;

  /**
   * @param {Problem} problem
   * @param {Grid} grid
   * @param {Method} method
   */
  constructor(problem, grid, method) {
    this.method = method;
    this.grid = grid.slice();
    /** The search that visited each country, or -1. */
    this.labels = new Int32Array(grid.length).fill(-1);
    this.#size = problem.size;
    this.#rule = borderRule(problem);
    this.#steps = this.#scan();
  }

  /**
   * Goes on to a later step, or to the last one.
   * @param {number} index
   */
  advanceTo(index) {
    while (this.stepsTaken < index) {
      const { done, value } = this.#steps.next();
      if (done) break;
      this.step = value;
      this.stepsTaken++;
    }
    return this;
  }

  /**
   * @param {number} first
   * @param {number} second
   */
  borderKey(first, second) {
    return Math.min(first, second) * this.grid.length + Math.max(first, second);
  }

  /** @returns {Generator<Step, void>} */
  *#scan() {
    const writesLater = this.method === "bfs-labels";
    for (const start of this.grid.keys()) {
      if (this.labels[start] >= 0) continue;
      this.#forgetMembers();
      this.label++;
      this.#visit(start);
      yield { kind: "start", here: start };
      yield* this.method === "dfs" ? this.#depthFirst(start) : this.#breadthFirst();
      if (this.members.length === 1) {
        yield { kind: "alone", here: start };
        continue;
      }
      const union = formUnion(this.members, this.total);
      const index = this.unions.push(union) - 1;
      yield writesLater ? { kind: "note", union, index } : this.#write(index);
    }
    if (writesLater) for (const index of this.unions.keys()) yield this.#write(index);
    this.#forgetMembers();
    yield { kind: "finish" };
  }

  /** @returns {Generator<Step, void>} */
  *#breadthFirst() {
    for (let here; (here = this.waiting.shift()) !== undefined; ) {
      this.#gather(here);
      yield { kind: "take", here };
      for (const next of neighbours(this.#size, here)) yield this.#look(here, next);
    }
  }

  /**
   * Keeps its own frames, because a browser's stack is too small for a union of 10,000.
   * @param {number} start
   * @returns {Generator<Step, void>}
   */
  *#depthFirst(start) {
    /** @param {number} here */
    const call = (here) => ({ here, ahead: neighbours(this.#size, here), totalBefore: this.total - this.grid[here] });
    const frames = [call(start)];
    for (let frame; (frame = frames.at(-1)); ) {
      const next = frame.ahead.shift();
      if (next === undefined) {
        frames.pop();
        this.waiting.pop();
        yield { kind: "return", here: frame.here, total: this.total - frame.totalBefore };
      } else {
        yield this.#look(frame.here, next);
        if (this.waiting.length > frames.length) frames.push(call(next));
      }
    }
  }

  /**
   * @param {number} here
   * @param {number} next
   * @returns {Step}
   */
  #look(here, next) {
    if (this.labels[next] >= 0) return { kind: "skip", here, next };
    const difference = Math.abs(this.grid[here] - this.grid[next]);
    const state = this.#rule(difference);
    this.tested.set(this.borderKey(here, next), difference);
    if (state === "open") this.#visit(next);
    return { kind: "test", here, next, difference, state };
  }

  /** @param {number} country */
  #visit(country) {
    this.labels[country] = this.label;
    this.waiting.push(country);
    if (this.method === "dfs") this.#gather(country);
  }

  /** @param {number} country */
  #gather(country) {
    this.members.push(country);
    this.total += this.grid[country];
  }

  #forgetMembers() {
    this.members = [];
    this.total = 0;
  }

  /**
   * @param {number} index
   * @returns {Step}
   */
  #write(index) {
    const union = this.unions[index];
    for (const member of union.members) this.grid[member] = union.average;
    this.members = union.members;
    this.total = union.total;
    return { kind: "write", union, index };
  }
}
