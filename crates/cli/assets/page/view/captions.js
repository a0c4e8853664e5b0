// Says what is happening, and why.

import { tallyBorders } from "../model/problem.js";
import { countryName, unionLetter } from "../words/numbers.js";
/** @import { MistakenRun } from "../model/mistaken.js" */
/** @import { Phase } from "../model/playhead.js" */
/** @import { Problem } from "../model/problem.js" */
/** @import { Day } from "../model/run.js" */
/** @import { Search } from "../model/search.js" */
/** @import { Words } from "../words/english.js" */
/** @import { Colouring } from "./colours.js" */

/** @typedef {[what: string, ...why: string[]]} Caption */

/**
 * @param {Words} words
 * @param {Problem} problem
 * @param {Day} day
 * @param {Colouring} colouring
 * @param {Phase} phase
 * @returns {Caption}
 */
export function phaseCaption(words, problem, day, { touching }, phase) {
  if (day.unions.length === 0) return endCaption(words, problem, day);
  if (phase === "borders") return [words.bordersOpen(tallyBorders(problem, day.before).open), words.whyBorders(problem)];
  if (phase === "averages") return [words.peopleMove, words.whyAverages(day.count)];
  const apart = touching ? [words.unionsTouch(unionLetter(touching[0]), unionLetter(touching[1]))] : [];
  return [words.unionsForm(day.unions.length), words.whyUnions, ...apart];
}

/**
 * @param {Words} words
 * @param {Problem} problem
 * @param {Day} day
 * @param {MistakenRun} run
 * @param {Phase} phase
 * @returns {Caption}
 */
export function mistakenCaption(words, problem, day, run, phase) {
  const status = run.status(day.number);
  if (status === "unrecorded") return [words.unrecorded(run.mistake.days.length)];
  const shouldOpen = words.shouldOpen(tallyBorders(problem, day.before).open);
  if (status === "ended") return [words.mistakenEnds(day.count), shouldOpen];
  if (phase === "borders") return [shouldOpen];
  if (phase === "unions") return [words.mistakenUnions(day.unions.length)];
  return [words.mistakenWrites(day.after.filter((population, country) => population !== day.before[country]).length)];
}

/**
 * @param {Words} words
 * @param {Problem} problem
 * @param {Day} day
 * @param {Search} search
 * @returns {Caption}
 */
export function searchCaption(words, problem, day, { step, method, label, grid }) {
  /** @param {number} country */
  const name = (country) => countryName(problem.size, country);
  const visiting = words.visiting[method](label);
  switch (step.kind) {
    case "begin":
      return [words.searchBegins, words.howMethodWorks[method]];
    case "start":
      return [words.searchStarts(name(step.here)), words.whyStarts, visiting];
    case "take":
      return [words.takes(name(step.here)), words.whyTakes(grid[step.here])];
    case "skip":
      return [words.skips(name(step.next)), words.whySkips];
    case "test": {
      const opens = step.state === "open";
      const sum = `|${grid[step.here]} − ${grid[step.next]}| = ${step.difference}`;
      return [words.tests(name(step.next), opens), sum + words.whyTests[step.state](problem), opens ? visiting : words.staysUnmarked];
    }
    case "return":
      return [words.returns(name(step.here), step.total), words.whyReturns];
    case "alone":
      return [words.alone(name(step.here)), words.whyAlone];
    case "note":
      return [words.notes(unionLetter(step.index)), words.whyNotes];
    case "write":
      return [words.writes(unionLetter(step.index), step.union.average), method === "bfs-labels" ? words.whyWritesLater : words.whyWritesNow];
    case "finish":
      return day.unions.length ? [words.searchEnds(day.count), words.whySearchEnds] : endCaption(words, problem, day);
  }
}

/**
 * @param {Words} words
 * @param {Problem} problem
 * @param {Day} day
 * @returns {Caption}
 */
function endCaption(words, problem, { number, count }) {
  return number > count + 1 ? [words.alreadyEnded(count)] : [words.runEnds(count), words.whyEnds(problem)];
}
