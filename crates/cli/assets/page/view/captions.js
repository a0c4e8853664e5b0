// Says what is happening, and why.

import { tallyBorders } from "../model/problem.js";
import { countryName } from "../words/numbers.js";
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
export function phaseCaption(words, problem, day, { touching, letters }, phase) {
  if (day.unions.length === 0) return endCaption(words, problem, day);
  if (phase === "borders") return [words.bordersOpen(tallyBorders(problem, day.before).open), words.whyBorders(problem)];
  if (phase === "averages") return [words.peopleMove, words.whyAverages(day.count)];
  const apart = touching ? [words.unionsTouch(letters[touching[0]], letters[touching[1]])] : [];
  return [words.unionsForm(day.unions.length), words.whyUnions, ...apart];
}

/**
 * @param {Words} words
 * @param {Problem} problem
 * @param {Day} day
 * @param {MistakenRun} run
 * @param {Phase} phase
 * @param {number} crossed How many borders it takes to be open.
 * @returns {Caption}
 */
export function mistakenCaption(words, problem, day, run, phase, crossed) {
  const status = run.status(day.number);
  const { days, outcome, known, ending } = run.mistake;
  if (status === "unrecorded") return [words.beyondRecord[outcome], words.recorded(days.length)];
  const shouldOpen = words.shouldOpen(tallyBorders(problem, day.before).open);
  if (status === "ended") return [outcome === "answers" ? words.mistakenEnds(day.count) : words.endsWith(ending[words.lang]), shouldOpen];
  if (phase === "borders") return known ? [words.crosses(crossed), shouldOpen] : [shouldOpen];
  // A learner's unions are known only as far as they were seen.
  if (phase === "unions") return [(known ? words.mistakenUnions : words.seenUnions)(day.unions.length)];
  return [words.mistakenWrites(day.after.filter((population, country) => population !== day.before[country]).length)];
}

/**
 * @param {Words} words
 * @param {Problem} problem
 * @param {Day} day
 * @param {Colouring} colouring
 * @param {Search} search
 * @returns {Caption}
 */
export function searchCaption(words, problem, day, { letters }, { step, method, label, grid }) {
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
      return [words.notes(letters[step.index]), words.whyNotes];
    case "write":
      return [words.writes(letters[step.index], step.union.average), method === "bfs-labels" ? words.whyWritesLater : words.whyWritesNow];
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
