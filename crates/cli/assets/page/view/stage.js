// The run itself: one pane, or the right and the mistaken one side by side.

import { Board } from "./board.js";
import { element, fill, iconButton, setText } from "./dom.js";
import { momentsAt } from "./moment.js";
import { otherRunName } from "./mistake.js";
/** @import { Lesson } from "../model/lesson.js" */
/** @import { Words } from "../words/english.js" */
/** @import { View } from "./dom.js" */
/** @import { Moment } from "./moment.js" */

/**
 * @param {Words} words
 * @param {Lesson} lesson
 * @param {(country: number, byMouse: boolean) => void} onPick
 * @returns {View}
 */
export function stageView(words, lesson, onPick) {
  const panes = /** @type {const} */ (["right", "mistaken"]).map((side) => pane(words, lesson, side, onPick));
  const node = element("div", { class: "stage" }, ...panes.map((each) => each.node));
  return {
    node,
    refresh() {
      const moments = momentsAt(words, lesson.playhead);
      // Settle the layout first: the boards are drawn at whatever width it gives them.
      node.classList.toggle("compared", moments.length > 1);
      panes[1].node.hidden = moments.length === 1;
      moments.forEach((moment, index) => panes[index].show(moment));
    },
  };
}

/**
 * @param {Words} words
 * @param {Lesson} lesson
 * @param {"right" | "mistaken"} side
 * @param {(country: number, byMouse: boolean) => void} onPick
 */
function pane(words, lesson, side, onPick) {
  const name = side === "right" ? words.rightRun : otherRunName(words, lesson);
  const board = new Board(words, onPick);
  const [counter, what, why, figures] = [element("span"), element("h3"), element("p"), element("div", { class: "details" })];
  const title = () => [lesson.playhead.compared && name, words.day(lesson.playhead.day), what.textContent].filter(Boolean).join(" · ");
  const save = iconButton("save", words.savePicture, () => board.save(title(), `popmove-${side}-day-${lesson.playhead.day}-${lesson.playhead.step + 1}.png`));
  const spoken = element("div", {}, what, why);
  const node = element(
    "section",
    { class: `pane ${side}`, "aria-label": name },
    element("header", {}, element("b", {}, name), counter),
    board.node,
    element("div", { class: "commentary" }, element("div", { class: "caption" }, spoken, save), board.closeUp, figures),
  );
  return {
    node,
    /** @param {Moment} moment */
    show({ scene, caption, details, count }) {
      spoken.setAttribute("aria-live", lesson.player.playing ? "off" : "polite");
      setText(counter, count === null ? "" : words.counter(count));
      setText(what, caption[0]);
      setText(why, caption.slice(1).join(" "));
      board.show(scene, lesson.selected, title());
      fill(figures, ...details);
    },
  };
}
