// The English wording. Its type is what every other language must fill.

import { MAX_POPULATION, MAX_SIZE } from "../model/read.js";
import { figure } from "./numbers.js";
import { walkInEnglish } from "./walk.js";
/** @import { Lang } from "../model/data.js" */
/** @import { BorderState, Problem } from "../model/problem.js" */
/** @import { Method } from "../model/search.js" */
/** @import { Miscount, Place, PlainCause } from "../model/tokens.js" */

/** @typedef {typeof english} Words */
/** @typedef {(count: number) => string} Counted */
/** @typedef {(name: string) => string} Named */

/** @type {(count: number, one: string, many?: string) => string} */
const plural = (count, one, many = `${one}s`) => `${figure(count)} ${count === 1 ? one : many}`;

/** @param {Problem} problem */
const bandInEnglish = ({ low, high }) => (low === high ? `exactly ${low}` : `from ${low} to ${high}`);

export const english = {
  /** @type {Lang} */
  lang: "en",
  name: "English",
  title: "Population Movement",
  tagline: "Borders open, unions form, people move. How many days until nobody does?",
  switchTheme: "Switch between light and dark",
  madeWith: "Made with popmove. This file works offline.",

  answer: "Answer",
  /** @type {Counted} */
  days: (count) => plural(count, "day"),
  /** @type {Counted} */
  counting: (count) => `${figure(count)}… still counting`,
  gridSize: "Grid",
  bandRule: "A border opens when",
  difference: "difference",

  view: "View",
  overview: "Day by day",
  /** @type {Record<Method, string>} */
  methods: { bfs: "BFS", dfs: "DFS", "bfs-labels": "BFS + labels" },
  /** @type {Counted} */
  day: (number) => `Day ${figure(number)}`,
  /** @type {Counted} */
  ofDays: (count) => ` of ${figure(count)}`,
  theEnd: "The end",
  goToDay: "Day",
  daySlider: "Day",
  stepSlider: "Search step",
  activity: "Countries that move each day",
  /** @type {Counted} */
  peak: (count) => `peak ${figure(count)}`,
  speed: "Speed",
  play: "Play",
  pause: "Pause",
  previousStep: "Previous step",
  nextStep: "Next step",
  previousDay: "Previous day",
  nextDay: "Next day",
  savePicture: "Save as PNG",
  closeUp: "Close-up. Pick a country on the grid to look there.",
  population: "Population",
  keys: { title: "Keyboard", step: "step", day: "day", ends: "first and last day", play: "play or pause", speed: "speed", view: "next view", edit: "change the picked country", difference: "first difference" },

  phases: { borders: "Borders", unions: "Unions", averages: "Averages" },
  /** @type {Record<BorderState, (problem: Problem) => string>} */
  borderStates: {
    open: (problem) => `Open: difference ${bandInEnglish(problem)}`,
    below: ({ low }) => `Closed: difference below ${low}`,
    above: ({ high }) => `Closed: difference above ${high}`,
  },
  /** @type {Counted} */
  bordersOpen: (count) => `${plural(count, "border opens", "borders open")}.`,
  /** @type {(problem: Problem) => string} */
  whyBorders: (problem) => `Each country compares its population with those above, below and beside it. A border opens if the difference is ${bandInEnglish(problem)}.`,
  /** @type {Counted} */
  unionsForm: (count) => `${plural(count, "union forms", "unions form")}.`,
  whyUnions: "Countries that can reach each other through open borders are one union.",
  /** @type {(first: string, second: string) => string} */
  unionsTouch: (first, second) => `${first} and ${second} touch but stay apart, because no border between them is open.`,
  peopleMove: "People move.",
  /** @type {Counted} */
  whyAverages: (count) => `Each member gets its union's total ÷ size, rounded down, and all borders close. That makes ${plural(count, "day")} so far.`,
  /** @type {Counted} */
  runEnds: (answer) => `No border opens, so the answer is ${figure(answer)}.`,
  /** @type {(problem: Problem) => string} */
  whyEnds: ({ size, low, high }) => `${size === 1 ? "A lone country has no borders" : `Every difference is below ${low} or above ${high}`}. Nobody moves, so this day is not counted.`,
  /** @type {Counted} */
  alreadyEnded: (answer) => `This run has ended with the answer ${figure(answer)}.`,
  /** @type {Counted} */
  countries: (count) => plural(count, "country", "countries"),
  /** @type {Counted} */
  totalOf: (total) => `total ${figure(total)}`,
  /** @type {Counted} */
  remainder: (count) => `remainder ${figure(count)} dropped`,
  /** @type {Counted} */
  andMore: (count) => `and ${figure(count)} more`,

  queue: "Queue, front first",
  stack: "Call stack, innermost first",
  members: "Members",
  nothing: "empty",
  total: "Total",
  size: "Size",
  visited: "Visited",
  legend: { here: "current", next: "neighbour", waiting: "in the queue", visited: "visited", label: "label" },
  searchBegins: "A new day: all visited marks are cleared.",
  /** @type {Record<Method, string>} */
  howMethodWorks: {
    bfs: "Scan the grid. A breadth-first search lists each union's members, and their average is written at once. As code: popmove solution python --method bfs",
    dfs: "Scan the grid. A recursive depth-first search lists each union's members and returns their total, and the average is written at once. As code: popmove solution python --method dfs",
    "bfs-labels": "Scan the grid. A breadth-first search gives each union a number and gathers its total and size. All averages are written after the scan. As code: popmove solution python --method bfs-labels",
  },
  /** @type {Named} */
  searchStarts: (here) => `Start a search at ${here}.`,
  whyStarts: "It is the first country that has not been visited.",
  /** @type {Record<Method, Counted>} */
  visiting: {
    bfs: () => "Mark it and put it in the queue. Marking now keeps it from entering the queue twice.",
    dfs: () => "Call the search on it: mark it and add its population to the total.",
    "bfs-labels": (label) => `Give it the label ${label} and put it in the queue.`,
  },
  /** @type {Named} */
  takes: (here) => `Take ${here} from the queue.`,
  /** @type {Counted} */
  whyTakes: (population) => `Add its ${population} to the total, then look up, down, left and right.`,
  /** @type {Named} */
  skips: (next) => `Skip ${next}: already visited.`,
  whySkips: "The mark is checked before the population, so no country is counted or moved twice in a day.",
  /** @type {(next: string, opens: boolean) => string} */
  tests: (next, opens) => `The border to ${next} ${opens ? "opens" : "stays closed"}.`,
  /** @type {Record<BorderState, (problem: Problem) => string>} */
  whyTests: {
    open: ({ low, high }) => `, which is at least L = ${low} and at most R = ${high}.`,
    below: ({ low }) => `, which is below L = ${low}.`,
    above: ({ high }) => `, which is above R = ${high}.`,
  },
  staysUnmarked: "The neighbour stays unmarked: it may still join through another border.",
  /** @type {(here: string, total: number) => string} */
  returns: (here, total) => `The call on ${here} returns ${figure(total)}.`,
  whyReturns: "It has no neighbour left to try. It returns its own population plus what its calls returned.",
  /** @type {Named} */
  alone: (here) => `${here} stays alone.`,
  whyAlone: "The search found nobody else, so there is no union and its population stays as it is.",
  /** @type {Named} */
  notes: (letter) => `Union ${letter} is complete.`,
  whyNotes: "Keep its total and size for later. The grid does not change during the scan.",
  /** @type {(letter: string, average: number) => string} */
  writes: (letter, average) => `Write ${average} to all of union ${letter}.`,
  whyWritesNow: "Writing at once is safe: these countries are marked, and later searches skip them.",
  whyWritesLater: "The scan is over, so each union now gets its average.",
  /** @type {Counted} */
  searchEnds: (count) => `The day is over: ${plural(count, "day")} so far.`,
  whySearchEnds: "Somebody moved, so add one to the count and scan again. It is one for the day, however many unions there were.",

  rightRun: "Right",
  mistakenRun: "Mistaken",
  ownRun: "Your run",
  source: "Your source",
  causeHere: "the cause",
  showsHere: "it shows here",
  mistake: "The mistake",
  mistakeParts: { what: "What it does", why: "Why it is wrong", check: "What to check" },
  /** @type {Counted} */
  counter: (count) => `day counter ${figure(count)}`,
  /** @type {Counted} */
  goToDifference: (day) => `Go to the first difference: day ${figure(day)}`,
  firstDifference: "First difference",
  differs: {
    stops: "This program has stopped, but people should still move.",
    goesOn: "No border should open any more, but this program goes on.",
    unions: "The countries ringed in red are grouped differently.",
    averages: "The countries ringed in red end the day with different populations.",
    count: "The grids agree, but the day counters do not.",
  },
  noDifference: "On this input the mistake changes nothing: both runs agree on every day.",
  gridsAreRight: "Your grid is right after every day that it runs.",
  /** @type {Counted} */
  agreesSoFar: (count) =>
    count === 0 ? "Not one day of this run could be recorded, so there is nothing to compare." : `No difference in the ${plural(count, "day")} that could be recorded. The rest is not known.`,
  /** @type {Counted} */
  crosses: (count) => `This program crosses ${plural(count, "border")}.`,
  /** @type {Counted} */
  seenUnions: (count) => (count === 0 ? "Its unions could not be seen." : `${plural(count, "union")} could be seen in your run.`),
  /** @type {Counted} */
  shouldOpen: (count) => `By the rules, ${plural(count, "border")} should open here.`,
  /** @type {Counted} */
  mistakenUnions: (count) => (count === 0 ? "This program finds no union." : `This program finds ${plural(count, "union")}.`),
  /** @type {Counted} */
  mistakenWrites: (count) => (count === 0 ? "It changes no population." : `It changes ${plural(count, "population")}.`),
  /** @type {Counted} */
  mistakenEnds: (answer) => `This program has stopped, and prints ${figure(answer)}.`,
  /** @type {Named} */
  endsWith: (output) => `This program has stopped. Its output: ${output}`,
  beyondRecord: { answers: "It goes on, and ends later.", endless: "It never ends.", crashes: "It crashes in the end.", unknown: "It was not followed any further." },
  /** @type {Counted} */
  recorded: (count) => (count === 0 ? "This page holds no day of it." : `This page holds its first ${plural(count, "day")}.`),
  editPutsAside: "An edit puts the comparison aside: the other run was recorded for this input only.",
  comparisonAside: "The comparison is put aside. To compare on the new input, save it as input.txt and run:",

  input: "Input",
  inputHint: "Paste another input or edit this one, and the run above follows at once.",
  editCountry: "Pick a country to edit",
  row: "Row",
  column: "Column",
  startingPopulation: "Starting population",
  restore: "Restore the original input",
  undoRestore: "Undo the restore",
  /** @type {Counted} */
  misplaced: (last) => `A row or a column is a number from 0 to ${last}.`,
  copy: "Copy",
  copied: "Copied",
  copyYourself: "Selected: copy it now",
  keepsRun: "The input from before this edit is still shown.",
  /** @type {(place: Place) => string} */
  place: ({ line, column }) => `Line ${line}, column ${column}`,
  /** @type {Record<PlainCause, string>} */
  causes: {
    empty: "The input is empty.",
    noHeader: "No line holds the three numbers N L R.",
    shortHeader: "The first line needs three numbers: N L R.",
    word: "Expected a whole number.",
    decimal: "Expected a whole number, not a decimal.",
    negative: "Numbers must not be negative.",
    tooLong: "The number is too long.",
    zeroSize: "N must be at least 1.",
    largeSize: `This page draws grids up to N = ${MAX_SIZE}. For larger ones use popmove solve.`,
    zeroLow: "L must be at least 1. With L = 0, equal countries would open their border for ever.",
    lowAboveHigh: "L must not be above R.",
    largePopulation: `A population must be at most ${MAX_POPULATION}.`,
  },
  /** @type {(miscount: Miscount) => string} */
  miscount: ({ size, found, rowLength }) =>
    `Too ${found < size * size ? "few" : "many"} numbers: N = ${size} needs ${figure(size * size)}, not ${figure(found)}.` +
    (rowLength === null ? "" : ` This row has ${figure(rowLength)}, not ${size}.`),

  results: "Judging results",
  allResults: "All results",
  expected: "Right answer",
  output: "Your output",
  message: "Error message",
  changes: "Changes",
  walk: walkInEnglish,
  walkThrough: "What happens on this input",
  rightRunAlone: "The right run on this input",
};
