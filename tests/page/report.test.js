// The judge's reports.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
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
  await shows(page, ".report", /<\/pre><\/script><script>document\.title=/);
  assert.equal(await page.locator("img, b.x, body script").count(), 0);
  assert.notEqual(await page.title(), "markup-fixture");
});

test("a group's table opens each report", async (t) => {
  const folder = folderWith({ [MARKUP_NAME]: "named/merges-touching-unions.py", "plain.c": "plain/plain.c" });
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
  assert.notEqual((await page.innerText("#judged")).trim(), await page.innerText("#expected"));

  await page.goBack();
  await page.getByRole("link", { name: "plain.c" }).click();
  await page.waitForSelector(".report:is(.good, .warn)");
  assert.equal(await page.locator(".explorer").count(), 0);
  await press(page, "한국어");
  await page.getByRole("link", { name: "전체 결과" }).click();
  await shows(page, ".group h2", "채점 결과");
});

test("a compile error and a file that was not judged have their reasons and no run", async (t) => {
  const folder = folderWith({ "draft.py": "unruly/does-not-compile.py", "other.rb": "right/ordinary.py" });
  const page = await open(t, reportPage(folder, 2));
  await page.getByRole("link", { name: "draft.py" }).click();
  await shows(page, ".summary", /^SyntaxError/);
  await shows(page, "#message", /draft\.py[^]*SyntaxError/);
  assert.equal(await page.locator(".explorer, .evidence").count(), 0);
  await page.goBack();
  await page.getByRole("link", { name: "other.rb" }).click();
  await shows(page, ".report.unknown", /--command/);
});

/** The report on our plain C solution with one change. */
function reportOnChanged(old, changed, status = 1) {
  const [file, source] = [join(newFolder(), "my.c"), readFileSync(inRepository("tests/programs/plain/plain.c"), "utf8")];
  assert.ok(source.includes(old));
  writeFileSync(file, source.replace(old, changed));
  return reportPage(file, status);
}

test("a mistake with no name has the learner's own run, the judged line first, and a next step", async (t) => {
  const page = await open(t, reportOnChanged("= total / size;", '= total / size + (size == 3), puts("debugging");'));
  await shows(page, "#judged", /^\d+$/);
  await shows(page, "#output", /^debugging/);
  assert.ok((await page.locator("#judged").boundingBox()).y < (await page.locator("#output").boundingBox()).y);
  await shows(page, ".right > header", /Right/);
  await shows(page, ".mistaken > header", "Your run");
  await shows(page, "#comparison", /different populations/);
  await shows(page, ".report", /--fix searches/);
});

test("a crash has its line, and a run that is not followed leaves the right one labelled", async (t) => {
  const page = await open(t, reportOnChanged("int days = 0;", "int days = 0;\n*(volatile int *)0 = 1;"));
  await shows(page, ".verdict", "Runtime error");
  await shows(page, "#source mark", /volatile/);
  await shows(page, ".interlude", "The right run on this input");
});

test("a run that never ends has no answer, whatever it has printed", async (t) => {
  const page = await open(t, reportOnChanged("if (!moved) break;", "if (!days++) puts(\"7\"), fflush(stdout);"));
  await shows(page, "#judged", "(no answer: it was stopped)");
  await shows(page, "#mistaken-answer", "never ends");
});

test("an accepted program that an online judge would refuse is a warning, in words", async (t) => {
  const page = await open(t, reportOnChanged("int days = 0;", 'int days = 0; puts("debugging");', 0));
  await shows(page, ".report.warn .summary", /prints more than the answer$/);
  assert.doesNotMatch(await page.innerText(".report"), /extra-output/);
});
