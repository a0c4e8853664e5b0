// A mistaken run, replayed from popmove's record of it, and how it differs from the right one.

/** @import { MistakeData } from "./data.js" */
/** @import { Problem } from "./problem.js" */
/** @import { Day } from "./run.js" */

export class MistakenRun {
  #problem;
  #grid;
  #passed = 0;

  /**
   * @param {Problem} problem
   * @param {MistakeData} mistake
   */
  constructor(problem, mistake) {
    this.mistake = mistake;
    this.activity = mistake.days.map((day) => day.unions.reduce((sum, union) => sum + union.cells.length, 0));
    this.#problem = problem;
    this.#grid = Float64Array.from(problem.grid);
  }

  /** The last day worth showing. */
  get lastDay() {
    const { days, cut, firstDifference } = this.mistake;
    return Math.max(days.length + (cut ? 0 : 1), firstDifference ?? 1);
  }

  /**
   * @param {number} number
   * @returns {"running" | "ended" | "unrecorded"}
   */
  status(number) {
    const { days, cut, answer } = this.mistake;
    if (number <= days.length) return "running";
    return cut || answer === null ? "unrecorded" : "ended";
  }

  /**
   * Days past the record are quiet.
   * @param {number} number
   * @returns {Day}
   */
  day(number) {
    const { days, answer } = this.mistake;
    const { size } = this.#problem;
    const before = this.#gridAfter(number - 1);
    const unions = (days[number - 1]?.unions ?? []).map(({ cells, total, average }) => {
      return { members: cells.map(([row, column]) => row * size + column), total, average };
    });
    const count = days[number - 1]?.count ?? answer ?? days.at(-1)?.count ?? 0;
    const after = before.slice();
    this.#apply(number - 1, after);
    return { number, before, after, unions, count };
  }

  /** @param {number} days */
  #gridAfter(days) {
    if (this.#passed > days) {
      this.#grid.set(this.#problem.grid);
      this.#passed = 0;
    }
    while (this.#passed < Math.min(days, this.mistake.days.length)) this.#apply(this.#passed++, this.#grid);
    return this.#grid.slice();
  }

  /**
   * @param {number} index
   * @param {Float64Array} grid
   */
  #apply(index, grid) {
    for (const [row, column, population] of this.mistake.days[index]?.changes ?? []) {
      grid[row * this.#problem.size + column] = population;
    }
  }
}

/**
 * The countries on which two runs disagree, in each phase of one day.
 * @param {Day} right
 * @param {Day} mistaken
 */
export function compareDays(right, mistaken) {
  /** @type {Map<string, number>} */
  const names = new Map();
  /** @param {Day} day */
  const memberships = (day) => {
    const found = Array.from(day.before, () => "");
    for (const { members } of day.unions) {
      // Named by their members, because the two runs may find the same unions in another order.
      const key = [...members].sort((a, b) => a - b).join();
      if (!names.has(key)) names.set(key, names.size);
      for (const member of members) found[member] += `${names.get(key)},`;
    }
    return found;
  };
  /** @type {(ours: ArrayLike<unknown>, theirs: ArrayLike<unknown>) => Set<number>} */
  const differing = (ours, theirs) => new Set([...right.before.keys()].filter((country) => ours[country] !== theirs[country]));
  return {
    borders: differing(right.before, mistaken.before),
    unions: differing(memberships(right), memberships(mistaken)),
    averages: differing(right.after, mistaken.after),
  };
}
