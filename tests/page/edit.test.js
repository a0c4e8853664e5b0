// Changing the input.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, press, shows, type } from "./browser.js";
import { explainPage, sample } from "./popmove.js";

const path = explainPage(sample(1));

test("editing L or R runs again at once", async (t) => {
  const page = await open(t, path);
  await page.fill("#low", "60");
  await shows(page, "#band-fault", "L must not be above R.");
  await shows(page, "#answer", "1 day");
  await page.fill("#high", "70");
  await shows(page, "#answer", "0 days");
  assert.match(await page.inputValue("#input"), /^2 60 70\n/);
  await press(page, "Restore the original input");
  assert.equal(await page.inputValue("#low"), "20");
});

test("a country is picked on the grid and typed over", async (t) => {
  const page = await open(t, path);
  const { width } = await page.locator(".right .grid").boundingBox();
  await page.click(".right .grid", { position: { x: width * 0.25, y: width * 0.75 } });
  await type(page, "3", "0");
  assert.equal(await page.inputValue("#input"), "2 20 50\n50 30\n30 40\n");
  await type(page, "0");
  await shows(page, "#population-fault", /at most 255/);
  await page.fill("#column", "1");
  assert.equal(await page.inputValue("#population"), "40");
});

test("pasted input may be untidy", async (t) => {
  const page = await open(t, path);
  await page.fill("#input", "예제 입력 4\n3 5 10\n[[10, 15, 20], [20, 30, 25], [40, 22, 10]]");
  await shows(page, "#answer", "2 days");
  assert.equal(await page.inputValue("#high"), "10");
});

test("bad input gets a message and loses nothing", async (t) => {
  const page = await open(t, path);
  const bad = "2 20 50\n50 3O\n20 40";
  await page.fill("#input", bad);
  await shows(page, "#input-fault", /^Line 2, column 4: Expected a whole number/);
  await shows(page, "#answer", "1 day");
  await page.fill("#low", "10");
  await press(page, "한국어");
  await shows(page, "#input-fault", /^2번째 줄 4번째 글자: 정수/);
  assert.equal(await page.inputValue("#input"), bad);
});
