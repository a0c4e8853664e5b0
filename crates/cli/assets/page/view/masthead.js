// The title, and the switches for language and theme.

import { markPressed } from "./controls.js";
import { button, element, iconButton } from "./dom.js";
/** @import { Words } from "../words/english.js" */

/**
 * @param {Words} words
 * @param {Words[]} languages
 * @param {(words: Words) => void} onLanguage
 * @param {() => void} onTheme
 */
export function masthead(words, languages, onLanguage, onTheme) {
  const choices = languages.map((each) => button({ id: `lang-${each.lang}`, lang: each.lang }, () => onLanguage(each), each.name));
  markPressed(choices, languages.indexOf(words));
  return element(
    "header",
    { class: "masthead" },
    element("h1", {}, words.title),
    element("p", {}, words.tagline),
    element("div", { class: "segments" }, ...choices),
    iconButton("theme", words.switchTheme, onTheme),
  );
}
