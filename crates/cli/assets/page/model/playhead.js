// Where in a run the reader is: a day, and a phase or a search step within it.

import { Search } from "./search.js";
/** @import { MistakenRun } from "./mistaken.js" */
/** @import { Run } from "./run.js" */
/** @import { Method } from "./search.js" */

export const PHASES = /** @type {const} */ (["borders", "unions", "averages"]);
/** @typedef {typeof PHASES[number]} Phase */

export class Playhead {
  day = 1;
  step = 0;
  /** @type {Method | null} Null shows the day's phases. */
  method = null;
  /** @type {{day: number, search: Search, lastStep: number} | null} */
  #traced = null;

  /**
   * @param {Run} run
   * @param {MistakenRun | null} mistaken
   */
  constructor(run, mistaken) {
    this.run = run;
    this.mistaken = mistaken;
  }

  /** The run shown beside the right one. A search is shown alone: mistakes come without theirs. */
  get compared() {
    return this.method ? null : this.mistaken;
  }

  get lastDay() {
    return Math.max(this.run.lastDay, this.compared?.lastDay ?? 1);
  }

  /** The days on which either run moves people, as far as they are known. */
  get movingDays() {
    return Math.max(this.run.activity.length, this.compared?.activity.length ?? 0);
  }

  /** Where the two runs part, if that is today. */
  get parting() {
    const parting = this.compared?.mistake.parting;
    return parting?.day === this.day ? parting : null;
  }

  get lastStep() {
    if (this.method) return this.#trace(this.method).lastStep;
    const moves = this.run.day(this.day).unions.length > 0 || this.compared?.status(this.day) === "running";
    return moves ? PHASES.length - 1 : 0;
  }

  get atStart() {
    return this.day === 1 && this.step === 0;
  }

  get atEnd() {
    return this.step === this.lastStep && this.day === this.lastDay;
  }

  /** The search, paused at this step. */
  get search() {
    if (!this.method) return null;
    const traced = this.#trace(this.method);
    if (traced.search.stepsTaken > this.step) traced.search = this.#newSearch(this.method);
    return traced.search.advanceTo(this.step);
  }

  /**
   * Goes to the nearest place that exists.
   * @param {number} day
   * @param {number} step By default the same phase, or a search's beginning.
   */
  goTo(day, step = this.method ? 0 : this.step) {
    // The end may still be far off, and is not worth freezing the page for.
    if (day < Infinity) this.run.countWhile(() => this.run.lastDay <= day);
    this.day = Math.max(1, Math.min(day, this.lastDay));
    this.step = Math.min(step, this.lastStep);
  }

  forward() {
    if (this.step < this.lastStep) this.step++;
    else if (!this.atEnd) this.goTo(this.day + 1, 0);
  }

  back() {
    if (this.step > 0) this.step--;
    else if (!this.atStart) this.goTo(this.day - 1, Infinity);
  }

  /** @param {Method | null} method */
  show(method) {
    this.method = method;
    this.goTo(this.day, 0);
  }

  /** @param {Method} method */
  #trace(method) {
    if (this.#traced?.day !== this.day || this.#traced.search.method !== method) {
      const search = this.#newSearch(method).advanceTo(Infinity);
      this.#traced = { day: this.day, search, lastStep: search.stepsTaken };
    }
    return this.#traced;
  }

  /** @param {Method} method */
  #newSearch(method) {
    return new Search(this.run.problem, this.run.day(this.day).before, method);
  }
}
