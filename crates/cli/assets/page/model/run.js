// The right run: counts its days bit by bit, and recalls any of them.

import { Simulation } from "./simulation.js";
/** @import { Grid, Problem } from "./problem.js" */
/** @import { Union } from "./simulation.js" */

/**
 * @typedef {object} Day
 * @property {number} number
 * @property {Grid} before
 * @property {Grid} after
 * @property {Union[]} unions
 * @property {number} count The day counter after this day.
 */

/** At N = 100 these take 10 MB. */
const MOST_CHECKPOINTS = 1024;

/** @param {Union[]} unions */
export function countMembers(unions) {
  return unions.reduce((sum, union) => sum + union.members.length, 0);
}

export class Run {
  /** @type {number[]} The countries in unions on each day counted so far. */
  activity = [];
  /** @type {number | null} Null until the count has reached the end. */
  answer = null;
  #counter;
  #replay;
  /** The grid after every `#stride` days. */
  #checkpoints;
  #stride = 16;
  /** @type {Day | null} */
  #recalled = null;

  /** @param {Problem} problem */
  constructor(problem) {
    this.problem = problem;
    this.#counter = new Simulation(problem, problem.grid, 0);
    this.#replay = new Simulation(problem, problem.grid, 0);
    this.#checkpoints = [problem.grid];
  }

  /** The day on which no border opens, or the furthest day known so far. */
  get lastDay() {
    return this.activity.length + 1;
  }

  /**
   * Counts on, to the end at most.
   * @param {() => boolean} goOn
   */
  countWhile(goOn) {
    while (this.answer === null && goOn()) {
      const unions = this.#counter.passDay();
      if (unions.length === 0) this.answer = this.activity.length;
      else this.#record(unions);
    }
  }

  /**
   * Unions and their members come in reading order. Days past the end are quiet.
   * @param {number} number
   * @returns {Day}
   */
  day(number) {
    if (this.#recalled?.number === number) return this.#recalled;
    this.countWhile(() => this.activity.length < number);
    const passed = Math.min(number - 1, this.activity.length);
    const checkpoint = Math.floor(passed / this.#stride);
    if (this.#replay.days > passed || this.#replay.days < checkpoint * this.#stride) {
      this.#replay = new Simulation(this.problem, this.#checkpoints[checkpoint], checkpoint * this.#stride);
    }
    while (this.#replay.days < passed) this.#replay.passDay();

    const before = this.#replay.grid.slice();
    const unions = this.#replay.passDay();
    for (const union of unions) union.members.sort((a, b) => a - b);
    unions.sort((a, b) => a.members[0] - b.members[0]);
    const count = Math.min(number, this.activity.length);
    this.#recalled = { number, before, after: this.#replay.grid.slice(), unions, count };
    return this.#recalled;
  }

  /** @param {Union[]} unions */
  #record(unions) {
    this.activity.push(countMembers(unions));
    if (this.activity.length % this.#stride > 0) return;
    this.#checkpoints.push(this.#counter.grid.slice());
    if (this.#checkpoints.length > MOST_CHECKPOINTS) {
      this.#checkpoints = this.#checkpoints.filter((_, index) => index % 2 === 0);
      this.#stride *= 2;
    }
  }
}
