// The right run beside a mistaken one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open, press, shows, type } from "./browser.js";
import { explainPage, inputFile, popmove, sample } from "./popmove.js";

const merging = explainPage(inputFile("2 1 1\n0 1\n2 1\n"), { mistake: "merges-touching-unions" });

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

test("both grids are on one screen, on a phone too", async (t) => {
  for (const options of [{}, PHONE]) {
    const page = await open(t, merging, options);
    const [left, right] = await Promise.all([".right .grid", ".mistaken .grid"].map((grid) => page.locator(grid).boundingBox()));
    assert.ok(left.y === right.y && left.x + left.width <= right.x && right.x + right.width <= page.viewportSize().width);
  }
});

test("is put aside by an edit, until the input is restored", async (t) => {
  const page = await open(t, merging);
  await page.focus("#high");
  await shows(page, ".band-editor .edit-warning", /An edit puts the comparison aside/);
  await page.fill("#high", "2");
  await shows(page, "#comparison", /put aside[^]*popmove explain input.txt --mistake merges-touching-unions/);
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

test("a run that could not be recorded is neither endless nor in agreement", async (t) => {
  const page = await open(t, explainPage(inputFile(popmove(["generate", "checkerboard", "--size", "12"])), { mistake: "marks-on-pop" }));
  await shows(page, "#mistaken-answer", "takes too long");
  await shows(page, "#comparison", /nothing to compare/);
  await shows(page, ".mistaken h3", "It was not followed any further.");
});

test("a run that stops early is said to stop", async (t) => {
  const page = await open(t, explainPage(sample(4), { mistake: "caps-days" }));
  await type(page, "KeyD");
  await shows(page, "#comparison", /has stopped, but people should still move/);
});

test("a border that the mistake keeps closed is not counted as crossed", async (t) => {
  const page = await open(t, explainPage(inputFile("2 10 60\n0 10\n30 60\n"), { mistake: "excludes-low" }));
  await press(page, "Borders");
  await shows(page, ".right h3", "4 borders open.");
  await shows(page, ".mistaken h3", "This program crosses 3 borders.");
});

test("code in advice is set as code", async (t) => {
  const page = await open(t, explainPage(sample(1), { mistake: "ignores-zero-average" }));
  assert.equal(await page.locator(".mistake dd code").first().innerText(), "if average:");
  assert.doesNotMatch(await page.innerText(".mistake"), /`/);
});
