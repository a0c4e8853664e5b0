// The page's simulation and searches against the library's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { rowAndColumn } from "../../crates/cli/assets/page/model/problem.js";
import { readProblem } from "../../crates/cli/assets/page/model/read.js";
import { Run } from "../../crates/cli/assets/page/model/run.js";
import { METHODS, Search } from "../../crates/cli/assets/page/model/search.js";
import { colourUnions } from "../../crates/cli/assets/page/view/colours.js";
import { open } from "./browser.js";
import { explainPage, exportedSuite, hardCase, libraryDays, popmove, sample } from "./popmove.js";

const suite = exportedSuite();
const summarise = (cells, total, average) => `${cells.map(String).sort().join(" ")}: ${total}, ${average}`;
const summariseAll = (size, unions) =>
  unions.map(({ members, total, average }) => summarise(members.map((member) => rowAndColumn(size, member)), total, average));

test("every day of the suite has the library's unions, in its order", () => {
  for (const { path, input } of suite) {
    const run = new Run(readProblem(input));
    const days = libraryDays(path);
    for (const { day, unions } of days) {
      const expected = unions.map(({ cells, total, average }) => summarise(cells, total, average));
      assert.deepEqual(summariseAll(run.problem.size, run.day(day).unions), expected, `${path}, day ${day}`);
    }
    assert.deepEqual(run.day(days.length + 1).unions, [], path);
  }
});

test("each method's search ends in the day's unions and grid", () => {
  for (const { path, input } of suite) {
    const problem = readProblem(input);
    const day = new Run(problem).day(1);
    for (const method of METHODS) {
      const search = new Search(problem, day.before, method).advanceTo(Infinity);
      assert.deepEqual(search.grid, day.after, `${path}, ${method}`);
      assert.deepEqual(summariseAll(problem.size, search.unions), summariseAll(problem.size, day.unions), `${path}, ${method}`);
    }
  }
});

test("each step of a search is the one that the library's own method takes", () => {
  for (const { path, input } of suite.filter((_, index) => index % 4 === 0)) {
    const problem = readProblem(input);
    const place = (country) => (country === undefined ? null : rowAndColumn(problem.size, country));
    for (const method of METHODS) {
      const search = new Search(problem, problem.grid, method);
      for (const expected of libraryDays(path, "--search", method)) {
        const { step, stepsTaken, waiting, total, members } = search.advanceTo(expected.step);
        const tested = { difference: step.difference ?? null, opens: step.state ? step.state === "open" : null };
        const ours = { step: stepsTaken, kind: step.kind, here: place(step.here), next: place(step.next), ...tested, waiting: waiting.length, total, size: members.length };
        assert.deepEqual(ours, expected, `${path}, ${method}`);
      }
    }
  }
});

test("hundreds of unions have the letters that they have in the terminal, and A the colour of the pictures", () => {
  const path = hardCase("churn");
  const { palette } = JSON.parse(readFileSync(explainPage(path), "utf8").match(/id="data">(.*?)<\/script>/)[1]);
  const run = new Run(readProblem(readFileSync(path, "utf8")));
  const { memberships, letters, colours } = colourUnions(run.problem.size, run.day(1).unions, palette);
  assert.ok(letters.length > 100);
  const drawn = popmove(["explain", path, "--view", "compact", "--days", "1", "--lang", "en"]).split("\n").slice(5, 55).join("").replaceAll(" ", "");
  assert.equal(Array.from(run.problem.grid, (_, country) => letters[memberships[country]?.[0]] ?? ".").join(""), drawn);
  assert.ok(popmove(["explain", sample(1), "--format", "svg"]).includes(`fill="${colours[0]}"`));
});

test("days are recalled alike in any order, after checkpoints were thinned out", () => {
  const problem = readProblem(readFileSync(hardCase("beyond-2000"), "utf8"));
  const [forwards, backwards] = [new Run(problem), new Run(problem)];
  const numbers = [1, 17, 16_385, 40_000, 152_929, 152_930];
  const expected = numbers.map((number) => forwards.day(number));
  assert.deepEqual(numbers.toReversed().map((number) => backwards.day(number)).reverse(), expected);
});

test("the real page gives every answer of the suite", async (t) => {
  const page = await open(t, explainPage(sample(1)));
  for (const { path, input, answer } of suite) {
    // One event, as a paste gives. `fill` types the lines one by one, which takes seconds.
    await page.locator("#input").evaluate((field, text) => {
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }, input);
    const shown = await page.locator("#answer", { hasNotText: "counting" }).innerText();
    assert.equal(Number(shown.replace(/\D/g, "")), answer, path);
  }
});
