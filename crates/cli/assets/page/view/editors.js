// The fields that change the input: L and R, one country, or the whole text.

import { rowAndColumn } from "../model/problem.js";
import { editWarning } from "./mistake.js";
import { copyButton } from "./copy.js";
import { button, composite, element, setText } from "./dom.js";
/** @import { Field, Lesson } from "../model/lesson.js" */
/** @import { Words } from "../words/english.js" */
/** @import { View } from "./dom.js" */

/**
 * @param {Words} words
 * @param {Lesson} lesson
 * @returns {View}
 */
export function bandEditor(words, lesson) {
  const [low, high] = [fieldView(lesson, "low", "band"), fieldView(lesson, "high", "band")];
  const fault = faultView(words, lesson, "band");
  const rule = element("div", { class: "rule" }, element("label", {}, "L", low.node), element("span", {}, `≤ ${words.difference} ≤`), element("label", {}, "R", high.node));
  const warning = editWarning(words, lesson);
  return composite(element("dd", { class: "band-editor" }, rule, fault.node, warning.node), low, high, fault, warning);
}

/**
 * @param {Words} words
 * @param {Lesson} lesson
 * @returns {View}
 */
export function countryEditor(words, lesson) {
  const population = fieldView(lesson, "population", "population");
  const fault = faultView(words, lesson, "population");
  const place = ["row", "column"].map((id) => element("input", { id, type: "number", min: "0" }));
  for (const input of place) {
    input.addEventListener("input", () => {
      const [row, column] = place.map((each) => (each.validity.valid ? each.valueAsNumber : NaN));
      if (row + column >= 0) lesson.select(row * lesson.problem.size + column);
      else lesson.select(null, true);
    });
  }
  const labels = [words.row, words.column, words.startingPopulation];
  const fields = [...place, population.node].map((input, index) => element("label", {}, labels[index], input));
  const [misplaced, result] = [element("p", { id: "place-fault", class: "fault", role: "alert" }), resultView(words, lesson)];
  return {
    node: element("div", { class: "country-editor" }, element("span", {}, words.editCountry), ...fields, misplaced, fault.node, result.node),
    refresh() {
      const { size } = lesson.problem;
      rowAndColumn(size, lesson.selected ?? 0).forEach((at, index) => {
        place[index].max = String(size - 1);
        if (!lesson.misplaced && place[index] !== document.activeElement) place[index].value = String(at);
      });
      setText(misplaced, lesson.misplaced ? words.misplaced(size - 1) : "");
      for (const part of [population, fault, result]) part.refresh();
      population.node.disabled = lesson.misplaced;
      if (lesson.misplaced) population.node.value = "";
    },
  };
}

/**
 * @param {Words} words
 * @param {Lesson} lesson
 * @returns {View}
 */
export function inputEditor(words, lesson) {
  const area = element("textarea", { wrap: "off", spellcheck: "false", rows: "7", "aria-label": words.input });
  const text = fieldView(lesson, "input", "input", area);
  const fault = faultView(words, lesson, "input");
  const restore = button({ id: "restore", class: "plain" }, () => lesson.restore(), words.restore);
  const undo = button({ id: "undo", class: "plain" }, () => lesson.undoRestore(), words.undoRestore);
  const result = resultView(words, lesson);
  const heading = element("header", {}, element("h2", {}, words.input), restore, undo, copyButton(words, area));
  return {
    node: element("section", { class: "card padded" }, heading, element("p", { class: "hint" }, words.inputHint), area, fault.node, result.node),
    refresh() {
      for (const part of [text, fault, result]) part.refresh();
      undo.hidden = !lesson.canUndoRestore;
      restore.hidden = !lesson.edited && Object.keys(lesson.faults).length === 0;
    },
  };
}

/**
 * @param {Words} words
 * @param {Lesson} lesson
 */
export function answerText(words, { playhead: { run } }) {
  return run.answer === null ? words.counting(run.activity.length) : words.days(run.answer);
}

/**
 * What an edit will do or has done. On a phone the run itself is far above the field.
 * @param {Words} words
 * @param {Lesson} lesson
 * @returns {View}
 */
function resultView(words, lesson) {
  const [answer, warning] = [element("b"), editWarning(words, lesson)];
  return {
    node: element("div", { class: "result" }, answer, warning.node),
    refresh() {
      setText(answer, lesson.edited ? `${words.answer}: ${answerText(words, lesson)}` : "");
      warning.refresh();
    },
  };
}

/**
 * @param {Lesson} lesson
 * @param {Field} field
 * @param {keyof Lesson["faults"]} part
 * @param {HTMLInputElement | HTMLTextAreaElement} node
 */
function fieldView(lesson, field, part, node = element("input", { inputmode: "numeric", autocomplete: "off" })) {
  node.id = field;
  node.setAttribute("aria-describedby", `${part}-fault`);
  node.addEventListener("input", () => lesson.edit(field, node.value));
  node.addEventListener("blur", () => lesson.stopTyping());
  return {
    node,
    refresh() {
      const text = lesson.text(field);
      if (node.value !== text) node.value = text;
      node.ariaInvalid = String(part in lesson.faults);
    },
  };
}

/**
 * @param {Words} words
 * @param {Lesson} lesson
 * @param {keyof Lesson["faults"]} part
 * @returns {View}
 */
function faultView(words, lesson, part) {
  const node = element("p", { id: `${part}-fault`, class: "fault", role: "alert" });
  const message = () => {
    const fault = lesson.faults[part];
    if (!fault) return "";
    const cause = typeof fault.reason === "string" ? words.causes[fault.reason] : words.miscount(fault.reason);
    return part === "input" ? `${words.place(fault.place)}: ${cause} ${words.keepsRun}` : cause;
  };
  return { node, refresh: () => setText(node, message()) };
}
