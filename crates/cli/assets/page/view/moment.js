// Gathers what a pane shows of one run at the playhead.

import { compareDays } from "../model/mistaken.js";
import { PHASES } from "../model/playhead.js";
import { mistakenCaption, phaseCaption, searchCaption } from "./captions.js";
import { colourUnions } from "./colours.js";
import { borderDetails, describeAverage, describeTotal, searchDetails, searchLegend, unionDetails } from "./details.js";
import { phaseScene, searchScene } from "./scene.js";
/** @import { Playhead } from "../model/playhead.js" */
/** @import { Day } from "../model/run.js" */
/** @import { Words } from "../words/english.js" */
/** @import { Caption } from "./captions.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Moment
 * @property {Scene} scene
 * @property {Caption} caption
 * @property {HTMLElement[]} details
 * @property {number | null} count The day counter, if it is known.
 */

/**
 * The right run's moment, then the mistaken run's if they are being compared.
 * @param {Words} words
 * @param {Playhead} playhead
 * @returns {Moment[]}
 */
export function momentsAt(words, playhead) {
  const { run, search, compared } = playhead;
  const { problem } = run;
  const right = run.day(playhead.day);
  if (search) {
    const colouring = colourUnions(problem.size, right.unions);
    const found = unionDetails(words, search.unions, colouring, describeAverage(words));
    const details = [searchDetails(words, problem, search), found, searchLegend(words, search)];
    return [{ scene: searchScene(problem, right, colouring, search), caption: searchCaption(words, problem, right, search), details, count: null }];
  }

  const phase = PHASES[playhead.step];
  const mistaken = compared?.day(playhead.day);
  const recorded = compared?.status(playhead.day) !== "unrecorded";
  const differing = mistaken && recorded ? compareDays(right, mistaken)[phase] : new Set();
  /** @type {(day: Day, countBefore: number) => Moment} */
  const moment = (day, countBefore) => {
    const colouring = colourUnions(problem.size, day.unions);
    const quiet = day === right ? day.unions.length === 0 : compared?.status(day.number) !== "running";
    const describe = phase === "unions" ? describeTotal(words, day.before) : describeAverage(words);
    return {
      scene: phaseScene(problem, day, colouring, quiet ? "borders" : phase, differing),
      caption: day === right || !compared ? phaseCaption(words, problem, day, colouring, phase) : mistakenCaption(words, problem, day, compared, phase),
      details: [quiet || phase === "borders" ? borderDetails(words, problem, day.before) : unionDetails(words, day.unions, colouring, describe)],
      count: quiet || phase === "averages" ? day.count : countBefore,
    };
  };
  const moments = [moment(right, playhead.day - 1)];
  if (compared && mistaken) {
    const beside = moment(mistaken, compared.mistake.days[playhead.day - 2]?.count ?? 0);
    // Both close-ups must show the same place.
    beside.scene.focus = moments[0].scene.focus ??= beside.scene.focus;
    moments.push(recorded ? beside : { ...beside, details: [], count: null });
  }
  return moments;
}
