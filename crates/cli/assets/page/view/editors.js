// The fields that change the input: L and R, one country, or the whole text.

import { rowAndColumn } from "../model/problem.js";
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
  return composite(element("dd", {}, rule, fault.node), low, high, fault);
}

/**
 * @param {Words} words
 * @param {Lesson} lesson
 * @returns {View & {pick: (country: number, byMouse: boolean) => void}}
 */
export function countryEditor(words, lesson) {
  const population = fieldView(lesson, "population", "population");
  const fault = faultView(words, lesson, "population");
  const place = ["row", "column"].map((id) => element("input", { id, type: "number", min: "0" }));
  for (const input of place) {
    input.addEventListener("input", () => {
      const [row, column] = place.map((each) => (each.validity.valid ? each.valueAsNumber : NaN));
      if (row + column >= 0) lesson.select(row * lesson.problem.size + column);
    });
    input.addEventListener("blur", () => lesson.onChange());
  }
  const labels = [words.row, words.column, words.startingPopulation];
  const fields = [...place, population.node].map((input, index) => element("label", {}, labels[index], input));
  return {
    node: element("div", { class: "country-editor" }, element("span", {}, words.editCountry), ...fields, fault.node),
    refresh() {
      const { size } = lesson.problem;
      rowAndColumn(size, lesson.selected ?? 0).forEach((at, index) => {
        place[index].max = String(size - 1);
        if (place[index] !== document.activeElement) place[index].value = String(at);
      });
      population.refresh();
      fault.refresh();
    },
    pick(country, byMouse) {
      lesson.select(country === lesson.selected ? null : country);
      // On a phone the keyboard would cover the grid that was just touched.
      if (!byMouse || lesson.selected === null) return;
      population.refresh();
      population.node.focus({ preventScroll: true });
      population.node.select();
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
  const heading = element("header", {}, element("h2", {}, words.input), restore, copyButton(words, area));
  return {
    node: element("section", { class: "card padded" }, heading, element("p", { class: "hint" }, words.inputHint), area, fault.node),
    refresh() {
      text.refresh();
      fault.refresh();
      restore.hidden = !lesson.edited && Object.keys(lesson.faults).length === 0;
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
