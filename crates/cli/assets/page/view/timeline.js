// The sliders: through the days, and through a search.

import { figure } from "../words/numbers.js";
import { paintChart } from "./chart.js";
import { element, setText } from "./dom.js";
import { otherRunName } from "./mistake.js";
/** @import { Lesson } from "../model/lesson.js" */
/** @import { Words } from "../words/english.js" */
/** @import { View } from "./dom.js" */

/**
 * @param {Words} words
 * @param {Lesson} lesson
 * @returns {View}
 */
export function timelineView(words, lesson) {
  const chart = element("canvas", { role: "img", "aria-label": words.activity });
  const peak = element("span");
  const lineKey = element("span", { class: "line-key" }, otherRunName(words, lesson));
  const days = element("input", { type: "range", id: "day", min: "1", "aria-label": words.daySlider });
  const steps = element("input", { type: "range", id: "step", min: "0" });
  const position = element("span");
  const stepRow = element("label", { class: "steps" }, words.stepSlider, steps, position);
  const track = element("div", { class: "track" }, chart, days);

  days.addEventListener("input", () => lesson.move((playhead) => playhead.goTo(days.valueAsNumber)));
  steps.addEventListener("input", () => lesson.move((playhead) => playhead.goTo(playhead.day, steps.valueAsNumber)));
  /** @param {PointerEvent} event */
  const scrub = (event) => {
    if (event.buttons === 1) lesson.move((playhead) => playhead.goTo(Math.ceil((event.offsetX / chart.clientWidth) * playhead.lastDay)));
  };
  chart.addEventListener("pointerdown", scrub);
  chart.addEventListener("pointermove", scrub);

  return {
    node: element("div", { class: "timeline" }, element("p", {}, words.activity, lineKey, peak), track, stepRow),
    refresh() {
      const { playhead } = lesson;
      const { day, lastDay, step, lastStep } = playhead;
      Object.assign(days, { max: lastDay, value: day });
      Object.assign(steps, { max: lastStep, value: step });
      days.setAttribute("aria-valuetext", words.day(day));
      track.style.setProperty("--days", String(lastDay));
      lineKey.hidden = !playhead.compared;
      stepRow.hidden = !playhead.method;
      setText(position, `${figure(step)} / ${figure(lastStep)}`);
      setText(peak, words.peak(paintChart(chart, playhead)));
    },
  };
}
