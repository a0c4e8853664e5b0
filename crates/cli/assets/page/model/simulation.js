// The rules, one day at a time.

import { borderRule, neighbours } from "./problem.js";
/** @import { Problem } from "./problem.js" */

/** @typedef {{members: number[], total: number, average: number}} Union */

/**
 * @param {number[]} members
 * @param {number} total
 * @returns {Union}
 */
export function formUnion(members, total) {
  return { members, total, average: Math.floor(total / members.length) };
}

/**
 * An open border has an end whose population changed yesterday, so searches start only there. A
 * day then costs as much as its unions, and 150,000 quiet days pass in a moment.
 */
export class Simulation {
  #size;
  #rule;
  #starts;
  /** The last day on which each country was visited, which saves clearing the marks. */
  #visitedOn;

  /**
   * @param {Problem} problem
   * @param {Uint8Array} grid As it stands after `days` days.
   * @param {number} days
   */
  constructor(problem, grid, days) {
    this.grid = grid.slice();
    this.days = days;
    this.#size = problem.size;
    this.#rule = borderRule(problem);
    this.#starts = [...grid.keys()];
    this.#visitedOn = new Uint32Array(grid.length);
  }

  /** Moves people, and returns the day's unions in no particular order. */
  passDay() {
    this.days++;
    const unions = [];
    const changed = [];
    for (const start of this.#starts) {
      if (this.#visitedOn[start] === this.days) continue;
      const union = this.#search(start);
      if (union.members.length === 1) continue;
      unions.push(union);
      for (const member of union.members) {
        if (this.grid[member] !== union.average) changed.push(member);
        this.grid[member] = union.average;
      }
    }
    this.#starts = changed;
    return unions;
  }

  /** @param {number} start */
  #search(start) {
    const { grid, days } = this;
    const members = [start];
    let total = 0;
    this.#visitedOn[start] = days;
    for (const here of members) {
      total += grid[here];
      for (const next of neighbours(this.#size, here)) {
        if (this.#visitedOn[next] !== days && this.#rule(Math.abs(grid[here] - grid[next])) === "open") {
          this.#visitedOn[next] = days;
          members.push(next);
        }
      }
    }
    return formUnion(members, total);
  }
}
