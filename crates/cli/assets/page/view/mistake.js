// What a mistake is, and where it first shows.

import { compareDays } from "../model/mistaken.js";
import { button, element, setText } from "./dom.js";
/** @import { KnownMistake } from "../model/data.js" */
/** @import { Lesson } from "../model/lesson.js" */
/** @import { Playhead } from "../model/playhead.js" */
/** @import { Words } from "../words/english.js" */
/** @import { View } from "./dom.js" */

/**
 * @param {Words} words
 * @param {KnownMistake} mistake
 */
export function mistakeCard(words, mistake) {
  const parts = /** @type {const} */ (["what", "why", "check"]).map((part) =>
    element("div", {}, element("dt", {}, words.mistakeParts[part]), element("dd", {}, mistake[part][words.lang])),
  );
  const heading = element("header", {}, element("span", { class: "badge bad" }, words.mistake), element("h2", {}, mistake.title[words.lang]), element("code", {}, mistake.id));
  return element("section", { class: "card padded mistake" }, heading, element("dl", {}, ...parts));
}

/**
 * @param {Words} words
 * @param {Lesson} lesson
 * @returns {View}
 */
export function comparisonNote(words, lesson) {
  const firstDifference = lesson.mistake?.firstDifference;
  const text = element("span");
  const badge = element("b", {}, words.firstDifference);
  const jump = button({ class: "plain" }, () => lesson.showFirstDifference(), words.goToDifference(firstDifference ?? 0));
  const restore = button({ class: "plain" }, () => lesson.restore(), words.restore);
  const node = element("div", { id: "comparison", class: "note" }, badge, text, jump, restore);
  return {
    node,
    refresh() {
      const { playhead, edited } = lesson;
      const difference = playhead.day === firstDifference ? shownDifference(playhead) : null;
      node.hidden = !lesson.mistake;
      node.classList.toggle("marked", difference !== null);
      badge.hidden = !difference;
      restore.hidden = !edited;
      jump.hidden = edited || !firstDifference || difference !== null;
      const otherwise = edited ? words.comparisonAside : firstDifference ? "" : words.noDifference;
      setText(text, difference ? words.differs[difference] : otherwise);
    },
  };
}

/**
 * What the reader can see to differ in this phase.
 * @param {Playhead} playhead
 * @returns {keyof Words["differs"] | null}
 */
function shownDifference({ run, compared, day, step, lastStep }) {
  if (!compared) return null;
  const [right, mistaken] = [run.day(day), compared.day(day)];
  const { unions, averages } = compareDays(right, mistaken);
  if (step < lastStep) return step > 0 && unions.size > 0 ? "unions" : null;
  if (averages.size > 0) return "averages";
  return right.count === mistaken.count ? null : "count";
}

/**
 * @param {Words} words
 * @param {Lesson} lesson
 */
export function otherRunName(words, lesson) {
  return lesson.mistake?.known ? words.mistakenRun : words.ownRun;
}
