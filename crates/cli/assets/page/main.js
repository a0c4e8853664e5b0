// Starts the page, and chooses between a run, a report and a group's table.

import { Lesson } from "./model/lesson.js";
import { recall, remember } from "./model/preferences.js";
import { element, fill } from "./view/dom.js";
import { explorerView } from "./view/explorer.js";
import { handleKey } from "./view/keyboard.js";
import { masthead } from "./view/masthead.js";
import { groupTable, linkToTable, reportCard } from "./view/report.js";
import { english } from "./words/english.js";
import { korean } from "./words/korean.js";
/** @import { Data, ReportData } from "./model/data.js" */
/** @import { View } from "./view/dom.js" */
/** @import { Words } from "./words/english.js" */

class Page {
  /** @type {ReportData | undefined} */
  #report;
  /** @type {Lesson | null} */
  #lesson = null;
  /** @type {View | null} */
  #explorer = null;
  #data;
  #words;

  /** @param {Data} data */
  constructor(data) {
    this.#data = data;
    this.#words = (recall("lang") ?? data.lang) === "ko" ? korean : english;
    const darkSystem = matchMedia("(prefers-color-scheme: dark)");
    const followTheme = () => this.#setTheme(recall("theme") ? recall("theme") === "dark" : darkSystem.matches);
    darkSystem.addEventListener("change", followTheme);
    followTheme();
    addEventListener("resize", () => this.#explorer?.refresh());
    addEventListener("keydown", (event) => this.#lesson && handleKey(this.#lesson, event));
    addEventListener("hashchange", () => {
      this.open();
      scrollTo(0, 0);
    });
  }

  /** The address names the open report, so that the browser's Back button leads to the table. */
  open() {
    const { reports, run } = this.#data;
    this.#report = reports?.[reports.length === 1 ? 0 : Number(location.hash.slice(1)) - 1];
    this.#lesson?.player.pause();
    const shown = this.#report?.run ?? run;
    this.#lesson = shown && new Lesson(shown, this.#data.palette);
    if (this.#lesson) this.#lesson.onChange = () => this.#explorer?.refresh();
    this.#build();
  }

  #build() {
    const [words, report, reports] = [this.#words, this.#report, this.#data.reports];
    this.#explorer = this.#lesson && explorerView(words, this.#lesson);
    document.documentElement.lang = words.lang;
    document.title = [report?.file ?? (reports && words.results), words.title, "popmove"].filter(Boolean).join(" · ");
    const toggleTheme = () => {
      const dark = !document.documentElement.classList.contains("dark");
      remember("theme", dark ? "dark" : "light");
      this.#setTheme(dark);
    };
    const main = element(
      "main",
      { class: "stack" },
      report && reports?.length !== 1 && linkToTable(words),
      report ? reportCard(words, report) : reports && groupTable(words, reports),
      report?.run && element("h2", { class: "interlude" }, report.run.mistake ? words.walkThrough : words.rightRunAlone),
      this.#explorer?.node,
    );
    fill(document.body, masthead(words, [korean, english], (chosen) => this.#setLanguage(chosen), toggleTheme), main, element("footer", {}, words.madeWith));
    this.#explorer?.refresh();
  }

  /** @param {Words} words */
  #setLanguage(words) {
    const byKeyboard = document.activeElement !== document.body;
    remember("lang", words.lang);
    this.#words = words;
    this.#build();
    if (byKeyboard) document.getElementById(`lang-${words.lang}`)?.focus();
  }

  /** @param {boolean} dark */
  #setTheme(dark) {
    document.documentElement.classList.toggle("dark", dark);
    this.#explorer?.refresh();
  }
}

new Page(JSON.parse(document.getElementById("data")?.textContent ?? "")).open();
