// The right run beside a mistaken one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open, press, shows, type } from "./browser.js";
import { explainPage, inputFile, sample } from "./popmove.js";

const merging = explainPage(inputFile("2 1 1\n0 1\n2 1\n"), { mistake: "merges-touching-unions" });
const paneBoxes = (page) => Promise.all([".right", ".mistaken"].map((pane) => page.locator(pane).boundingBox()));

test("marks the first difference", async (t) => {
  const page = await open(t, merging);
  await shows(page, "#answer", "2 days");
  await shows(page, "#mistaken-answer", "1 day");
  await type(page, "End");
  await shows(page, ".mistaken h3", /stopped, and prints 1/);
  await press(page, "Go to the first difference: day 1");
  await shows(page, "#comparison", /First difference\s+.*grouped differently/);
  await shows(page, ".right h3", "2 unions form.");
  await shows(page, ".mistaken .unions", /4 countries, total 4/);
});

test("stands side by side, and is stacked on a phone", async (t) => {
  const [left, right] = await paneBoxes(await open(t, merging));
  assert.ok(left.y === right.y && left.x < right.x);
  const [upper, lower] = await paneBoxes(await open(t, merging, PHONE));
  assert.ok(upper.x === lower.x && upper.y < lower.y);
});

test("is put aside by an edit, until the input is restored", async (t) => {
  const page = await open(t, merging);
  await page.fill("#high", "2");
  await shows(page, "#comparison", /put aside/);
  assert.ok(await page.isHidden(".mistaken"));
  await page.locator("#comparison").getByRole("button").click();
  assert.ok(await page.isVisible(".mistaken"));
});

for (const [mistake, number, note] of [
  ["counts-unions", 5, /day counters do not/],
  ["counts-quiet-day", 1, /day counters do not/],
  ["keeps-fraction", 3, /different populations/],
  ["marks-on-pop", 5, /grouped differently/],
  ["stops-at-lone-country", 3, /First difference/],
  ["rounds-average", 1, /changes nothing/],
]) {
  test(`says how ${mistake} differs on sample ${number}`, async (t) => {
    const page = await open(t, explainPage(sample(number), { mistake }));
    await type(page, "End", "KeyD");
    await shows(page, "#comparison", note);
  });
}

test("says so when the mistaken run never ends", async (t) => {
  const page = await open(t, explainPage(inputFile("3 1 1\n3 6 7\n5 6 3\n1 6 4\n"), { mistake: "rounds-average" }));
  await shows(page, "#mistaken-answer", /never/i);
  await type(page, "End");
  assert.ok(await page.isVisible(".mistaken"));
});
