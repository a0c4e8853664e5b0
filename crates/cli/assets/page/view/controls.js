// The buttons that choose a view and move through the run.

import { SPEEDS } from "../model/player.js";
import { PHASES } from "../model/playhead.js";
import { METHODS } from "../model/search.js";
import { button, element, icon, iconButton, setText } from "./dom.js";
/** @import { Lesson } from "../model/lesson.js" */
/** @import { Playhead } from "../model/playhead.js" */
/** @import { Words } from "../words/english.js" */
/** @import { View } from "./dom.js" */

export const VIEWS = [null, ...METHODS];

/** @satisfies {Record<string, (playhead: Playhead) => void>} */
export const MOVES = {
  previousDay: (playhead) => playhead.goTo(playhead.day - 1),
  previousStep: (playhead) => playhead.back(),
  nextStep: (playhead) => playhead.forward(),
  nextDay: (playhead) => playhead.goTo(playhead.day + 1),
};

/**
 * @param {Words} words
 * @param {Lesson} lesson
 * @param {() => void} onSave
 * @returns {View}
 */
export function viewTabs(words, lesson, onSave) {
  /** @param {Playhead["method"]} method */
  const choose = (method) => method !== lesson.playhead.method && lesson.move((playhead) => playhead.show(method));
  const tabs = VIEWS.map((method) => button({}, () => choose(method), method ? words.methods[method] : words.overview));
  return {
    node: element("div", { class: "tabs", role: "group", "aria-label": words.view }, ...tabs, iconButton("save", words.savePicture, onSave)),
    refresh: () => markPressed(tabs, VIEWS.indexOf(lesson.playhead.method)),
  };
}

/**
 * @param {Words} words
 * @param {Lesson} lesson
 * @returns {View}
 */
export function transportView(words, lesson) {
  const { player } = lesson;
  /** @param {keyof typeof MOVES} name */
  const mover = (name) => iconButton(name, words[name], () => lesson.move(MOVES[name]));
  const [backward, forward] = [[mover("previousDay"), mover("previousStep")], [mover("nextStep"), mover("nextDay")]];
  const play = button({ id: "play", class: "icon" }, () => lesson.togglePlaying(), icon("play"), icon("pause"));
  const [today, lastDay] = [element("b", { id: "today" }), element("span")];
  const phases = PHASES.map((phase, step) =>
    button({}, () => lesson.move((playhead) => playhead.goTo(playhead.day, step)), element("i", { "aria-hidden": "true" }, String(step + 1)), words.phases[phase]),
  );
  const phaseGroup = element("div", { class: "segments phases" }, ...phases);
  const speed = element("select", { id: "speed", title: words.speed, "aria-label": words.speed }, ...SPEEDS.map((each) => new Option(`${each}×`, String(each))));
  speed.addEventListener("change", () => (player.speed = Number(speed.value)));
  let shownSpeed = 0;

  return {
    node: element("div", { class: "transport" }, element("p", { class: "today" }, today, lastDay), phaseGroup, element("div", { class: "buttons" }, ...backward, play, ...forward, speed)),
    refresh() {
      const { playhead } = lesson;
      const moves = playhead.day <= playhead.movingDays;
      setText(today, moves ? words.day(playhead.day) : words.theEnd);
      setText(lastDay, moves ? words.ofDays(playhead.movingDays) : "");
      play.title = play.ariaLabel = player.playing ? words.pause : words.play;
      play.classList.toggle("playing", player.playing);
      // Not `disabled`, which would drop the keyboard's focus at either end.
      for (const each of backward) each.ariaDisabled = String(playhead.atStart);
      for (const each of forward) each.ariaDisabled = String(playhead.atEnd);
      phaseGroup.hidden = playhead.method !== null;
      markPressed(phases, playhead.step);
      phases.forEach((each, step) => (each.ariaDisabled = String(step > playhead.lastStep)));
      // Setting it on every frame would fight with a reader who has the list open.
      if (shownSpeed !== player.speed) speed.value = String((shownSpeed = player.speed));
    },
  };
}

/**
 * @param {HTMLElement[]} buttons
 * @param {number} pressed
 */
export function markPressed(buttons, pressed) {
  buttons.forEach((each, index) => each.setAttribute("aria-pressed", String(index === pressed)));
}
