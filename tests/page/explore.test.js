// Moving through a run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, open, press, says, shows, type } from "./browser.js";
import { explainPage, hardCase, sample } from "./popmove.js";

const [twoByTwo, fourByFour] = [3, 5].map((number) => explainPage(sample(number)));
const picture = (page) => page.locator(".right .grid").evaluate((canvas) => canvas.toDataURL());

test("steps through a day's phases to the end, and back", async (t) => {
  const page = await open(t, twoByTwo);
  const pictures = new Set();
  for (const caption of ["2 borders open.", "1 union forms.", "People move."]) {
    await says(page, caption);
    pictures.add(await picture(page));
    await press(page, "Next step");
  }
  assert.equal(pictures.size, 3);
  await says(page, "No border opens, so the answer is 1.");
  await press(page, "Previous step");
  await shows(page, ".right .unions", /110 ÷ 3 = 36\s+remainder 2 dropped/);
});

test("says why unions that touch stay apart", async (t) => {
  const page = await open(t, fourByFour);
  await page.fill("#day", "2");
  await press(page, "Unions");
  await shows(page, ".right .caption p", /A and B touch but stay apart/);
});

test("follows the keyboard, except while a field has it", async (t) => {
  const page = await open(t, fourByFour);
  for (const [key, day] of [["Shift+ArrowRight", 2], ["ArrowLeft", 1], ["End", 4], ["Shift+ArrowLeft", 3], ["Home", 1]]) {
    await type(page, key);
    await shows(page, "#today", `Day ${day}`);
  }
  await type(page, "Equal", "Equal", "Minus", "KeyM");
  assert.equal(await page.inputValue("#speed"), "2");
  await shows(page, ".tabs [aria-pressed=true]", "BFS");
  await page.focus("#input");
  await type(page, "End");
  await shows(page, "#today", "Day 1");
});

test("plays, pauses, and stops at the end of 2,000 days", async (t) => {
  const page = await open(t, explainPage(hardCase("wavetrain-2000")));
  await type(page, "Space");
  await page.getByText("unions form.").waitFor();
  await press(page, "Pause");
  await page.selectOption("#speed", "1024");
  await press(page, "Play");
  await page.getByText("so the answer is 2,000.").waitFor({ timeout: 120_000 });
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
});

test("answers keys while it counts 152,929 days", async (t) => {
  const page = await open(t, twoByTwo);
  await page.fill("#input", readFileSync(hardCase("beyond-2000"), "utf8"));
  await type(page, "Escape", "Shift+ArrowRight");
  await shows(page, "#today", "Day 2");
  await page.getByText("152,929 days").waitFor();
  await type(page, "End", "ArrowLeft");
  await shows(page, "#today", "Day 152,929");
});

for (const [method, waiting, total, lastAct] of [
  ["BFS", "(1, 0)(0, 1)", "50", /^\(1, 1\) stays alone/],
  ["DFS", "(1, 0)(0, 0)", "80", /^\(1, 1\) stays alone/],
  ["BFS + labels", "(1, 0)(0, 1)", "50", /^Write 36 to all of union A/],
]) {
  test(`shows the search of ${method}`, async (t) => {
    const page = await open(t, twoByTwo);
    await press(page, method);
    await page.fill("#step", "4");
    assert.equal((await page.textContent(".countries.waiting dd")).replaceAll("\u00A0", " "), waiting);
    await shows(page, ".total dd", total);
    await press(page, "Next day");
    await type(page, "ArrowLeft", "ArrowLeft");
    await says(page, lastAct);
  });
}

test("switches language and theme without losing its place", async (t) => {
  const page = await open(t, explainPage(sample(5), { lang: "ko" }), { colorScheme: "dark" });
  await press(page, "다음 날");
  await press(page, "연합");
  await says(page, "연합이 3개 생깁니다.");
  await press(page, "English");
  await says(page, "3 unions form.");
  assert.equal(await page.getAttribute("html", "lang"), "en");
  const dark = await picture(page);
  await press(page, "Switch between light and dark");
  assert.notEqual(await picture(page), dark);
});

test("fits a phone, and follows a finger", async (t) => {
  const page = await open(t, fourByFour, PHONE);
  await page.getByRole("button", { name: "Next day" }).tap();
  await shows(page, "#today", "Day 2");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test("saves the grid as a picture", async (t) => {
  const page = await open(t, twoByTwo);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as PNG")]);
  assert.equal(readFileSync(await download.path(), "latin1").slice(1, 4), "PNG");
});

test("names nothing outside itself, and forbids requests", async (t) => {
  const page = await open(t, twoByTwo, { offline: true });
  const policy = await page.getAttribute("meta[http-equiv=Content-Security-Policy]", "content");
  assert.match(policy, /^default-src 'none';/);
  assert.doesNotMatch(policy, /http|\*|'self'/);
  assert.equal(await page.locator("[src], [href]:not([href^='data:'])").count(), 0);
});
