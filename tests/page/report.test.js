// The judge's reports.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open, press, shows } from "./browser.js";
import { inRepository, inputFile, newFolder, popmove, reportPage } from "./popmove.js";

const MARKUP_NAME = "<img src=x onerror=alert(1)><!--&amp;.py";

/** Copies programs into a new folder, under new names. */
function folderWith(programs) {
  const folder = newFolder();
  for (const [name, source] of Object.entries(programs)) copyFileSync(inRepository(`tests/programs/${source}`), join(folder, name));
  return folder;
}

test("markup in a file name and in output stays text", async (t) => {
  const folder = folderWith({ [MARKUP_NAME]: "unruly/prints-markup.py" });
  const page = await open(t, reportPage(join(folder, MARKUP_NAME)));
  assert.ok((await page.innerText("#file")).endsWith(MARKUP_NAME));
  await shows(page, "#output", /<\/pre><\/script><script>document\.title=/);
  assert.equal(await page.locator("img, b.x, body script").count(), 0);
  assert.notEqual(await page.title(), "markup-fixture");
});

test("a group's table opens each report", async (t) => {
  const folder = folderWith({ [MARKUP_NAME]: "named/merges-touching-unions.py", "ordinary.py": "right/ordinary.py" });
  const page = await open(t, reportPage(folder), { permissions: ["clipboard-read", "clipboard-write"] });
  await shows(page, ".group header", /1 of 2 solutions passed/);

  await page.locator("tr", { hasText: MARKUP_NAME }).locator(".verdict").click();
  await page.waitForSelector(".report.bad");
  assert.ok(await page.isVisible(".mistaken"));
  await shows(page, ".mistaken", /Your run/);
  await shows(page, "#source mark", /\]\[.*\] = /);
  await page.locator(".report .copy").click();
  await page.getByText("Copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await shows(page, "#expected", popmove(["solve", inputFile(copied)]).trim());
  assert.notEqual((await page.innerText("#output")).trim(), await page.innerText("#expected"));

  await page.goBack();
  await page.getByRole("link", { name: "ordinary.py" }).click();
  await page.waitForSelector(".report.good");
  assert.equal(await page.locator(".explorer").count(), 0);
  await press(page, "한국어");
  await page.getByRole("link", { name: "전체 결과" }).click();
  await shows(page, ".group h2", "채점 결과");
});

test("a compile error and a file that was not judged have their reasons and no run", async (t) => {
  const folder = folderWith({ "draft.py": "unruly/does-not-compile.py", "other.rb": "right/ordinary.py" });
  const page = await open(t, reportPage(folder, 2));
  await page.getByRole("link", { name: "draft.py" }).click();
  await shows(page, "#message", /draft\.py[^]*SyntaxError/);
  assert.equal(await page.locator(".explorer, .evidence").count(), 0);
  await page.goBack();
  await page.getByRole("link", { name: "other.rb" }).click();
  await shows(page, ".report.unknown", /--command/);
});
