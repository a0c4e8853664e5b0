// The page's reader against the command line's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { formatProblem } from "../../crates/cli/assets/page/model/problem.js";
import { readProblem } from "../../crates/cli/assets/page/model/read.js";
import { inputFile, popmove } from "./popmove.js";

const CLEAN = "2 20 50\n50 30\n20 40\n";

const UNTIDY = {
  "CRLF, tabs and blank lines": "\r\n2\t20  50 \r\n\r\n50 30\r20 40",
  "a byte order mark and odd spaces": "\uFEFF2\u00A020\u300050\n50\u200B 30\n20 40",
  "a spreadsheet's cells": '2,20,50\n"50";"30";\n20,40,,',
  "a list": "2 20 50\n[[50, 30], [20, 40]]",
  "one line": "2 20 50 50 30 20 40",
  "wrapped rows": "2\n20\n50\n50\n30 20\n40",
  "titles and fences": "예제 입력 1\nN L R\n```text\n2 20 50\n50 30\n20 40\n```\n~~~",
  "an answer on its label's line": `${CLEAN}답: 1`,
  "an answer below its label": `${CLEAN}예제 출력 1\n1\n`,
  "full-width digits": "２ ２０ ５０\n50 30\n20 40",
};

const REFUSED = [
  [" \n", "empty", 1, 1],
  ["hello", "noHeader", 1, 1],
  ["2 20\n50 30\n20 40", "shortHeader", 1, 5],
  ["2 20 5O\n50 30\n20 40", "word", 1, 6],
  ["N=2, L=20, R=50\n50 30\n20 40", "word", 1, 1],
  ["2 20 50\n50 3O\n20 40", "word", 2, 4],
  ["2 20 50\n50 30\n2.5 40", "decimal", 3, 1],
  ["2 20 50\n50 -30\n20 40", "negative", 2, 4],
  ["2 20 50\n50 256\n20 40", "largePopulation", 2, 4],
  ["0 1 1", "zeroSize", 1, 1],
  ["99999999999 1 1", "largeSize", 1, 1],
  ["1 0 5\n1", "zeroLow", 1, 3],
  ["1 6 5\n1", "lowAboveHigh", 1, 3],
  ["2 20 50\n50\n20 40", { size: 2, found: 3, rowLength: 1 }, 2, 3],
  ["2 20 50\n50 30 10\n20 40", { size: 2, found: 5, rowLength: 3 }, 2, 7],
  ["2 20 50\n50 30\n", { size: 2, found: 2, rowLength: null }, 3, 1],
  [`${CLEAN}답: 1\n${CLEAN}`, { size: 2, found: 5, rowLength: null }, 5, 3],
  [`${CLEAN}끝`, "word", 4, 1],
  ["3 1 9\n1 2 3\n4 5\n7 8 9\n2", { size: 3, found: 8, rowLength: 2 }, 3, 4],
  [`${CLEAN}1`, { size: 2, found: 5, rowLength: null }, 4, 1],
];

for (const [name, text] of Object.entries(UNTIDY)) {
  test(`reads ${name}`, () => {
    assert.equal(formatProblem(readProblem(text)), CLEAN);
    assert.equal(popmove(["solve", inputFile(text)]), "1\n");
  });
}

for (const [text, reason, line, column] of REFUSED) {
  test(`refuses ${JSON.stringify(text)}`, () => {
    assert.throws(() => readProblem(text), (fault) => {
      assert.deepEqual([fault.reason, fault.place.line, fault.place.column], [reason, line, column]);
      return true;
    });
    popmove(["solve", inputFile(text)], 2);
  });
}

test("a huge R keeps all its digits", () => {
  const text = "1 1 18446744073709551615\n0\n";
  assert.equal(formatProblem(readProblem(text)), text);
});
