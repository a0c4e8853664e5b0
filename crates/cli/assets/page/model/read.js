// Reads an input as tolerantly as the command line does, and never guesses.

import { InputFault, lineEnd, readWhole, tokenKind, tokenise } from "./tokens.js";
/** @import { Problem } from "./problem.js" */
/** @import { Token } from "./tokens.js" */

/** Beyond this a country would be a few pixels wide. */
export const MAX_SIZE = 100;
export const MAX_POPULATION = 255;
const MOST_LABEL_TOKENS = 100;

/**
 * @param {string} text
 * @returns {Problem}
 * @throws {InputFault}
 */
export function readProblem(text) {
  const lines = tokenise(text);
  if (lines.length === 0) throw new InputFault("empty", { line: 1, column: 1 });
  const start = lines.findIndex((tokens) => !titleWord(tokens));
  try {
    if (start < 0) throw new InputFault("noHeader", lines[0][0]);
    return readFromHeader(lines.slice(start));
  } catch (error) {
    // A header such as `3 5 1O` is skipped as a title; blame it for the confusion that follows.
    const typo = mistypedHeader(start < 0 ? lines : lines.slice(0, start));
    throw typo && error instanceof InputFault && doubtsHeader(error, lines[start + 1]) ? new InputFault("word", typo) : error;
  }
}

/**
 * @param {Token} lowToken
 * @param {Token} highToken
 */
export function readBand(lowToken, highToken) {
  const [low, high] = [readWhole(lowToken), readWhole(highToken)];
  if (low === 0n) throw new InputFault("zeroLow", lowToken);
  if (low > high) throw new InputFault("lowAboveHigh", lowToken);
  return { low, high };
}

/** @param {Token} token */
export function readPopulation(token) {
  const population = readWhole(token);
  if (population > MAX_POPULATION) throw new InputFault("largePopulation", token);
  return Number(population);
}

/**
 * A title has a word among its first three tokens.
 * @param {Token[]} tokens
 */
function titleWord(tokens) {
  return tokens.slice(0, 3).find((token) => tokenKind(token) === "word");
}

/** @param {Token[][]} titles */
function mistypedHeader(titles) {
  const nearly = titles.findLast((tokens) => {
    const first = tokens.slice(0, 3);
    return first.filter((token) => tokenKind(token) === "whole").length === 2 || first.filter(({ text }) => /\p{N}/u.test(text)).length === 3;
  });
  return nearly && titleWord(nearly);
}

/**
 * @param {InputFault} fault
 * @param {Token[] | undefined} firstRow
 */
function doubtsHeader({ reason }, firstRow) {
  if (typeof reason === "object") return reason.rowLength === null || firstRow?.length !== reason.size;
  return ["noHeader", "shortHeader", "zeroSize", "largeSize", "zeroLow", "lowAboveHigh"].includes(reason);
}

/**
 * @param {Token[][]} lines
 * @returns {Problem}
 */
function readFromHeader(lines) {
  /** @type {Token[]} */
  const header = [];
  /** @type {Token[]} */
  let runOn = [];
  let used = 0;
  while (header.length < 3) {
    if (used === lines.length) throw new InputFault("shortHeader", lineEnd(header));
    const tokens = lines[used++];
    const taken = tokens.slice(0, 3 - header.length);
    taken.forEach(readWhole);
    header.push(...taken);
    runOn = tokens.slice(taken.length);
    // One number a line is fine. Two would borrow R from the grid, which is a guess.
    if (header.length < 3 && taken.length === 2) throw new InputFault("shortHeader", lineEnd(tokens));
  }

  const size = Number(readWhole(header[0]));
  if (size === 0) throw new InputFault("zeroSize", header[0]);
  if (size > MAX_SIZE) throw new InputFault("largeSize", header[0]);
  const band = readBand(header[1], header[2]);

  const { rows, below } = splitBelowGrid([runOn, ...lines.slice(used)], size);
  const tokens = rows.flat();
  const grid = Uint8Array.from(tokens, readPopulation);
  const laidOut = rows.slice(1).filter((row) => row.length);
  // If the grid began on the header's line, lines say nothing about rows.
  const odd = runOn.length ? undefined : laidOut.slice(0, size).find((row) => row.length !== size);
  if (grid.length === size * size) {
    const beyond = beyondAnswer(below);
    if (beyond) throw new InputFault({ size, found: grid.length + 1, rowLength: null }, beyond);
    if (odd && used === 1 && isMadeUp(laidOut, size)) throw new InputFault({ size, found: grid.length - 1, rowLength: odd.length }, lineEnd(odd));
    return { size, ...band, grid };
  }

  const place = odd ? (odd[size] ?? lineEnd(odd)) : (tokens[size * size] ?? { line: lineEnd(tokens.length ? tokens : header).line + 1, column: 1 });
  throw new InputFault({ size, found: grid.length, rowLength: odd?.length ?? null }, place);
}

/**
 * Parts the lines at a label that follows a full grid, such as `답:` or `예제 출력 1`.
 * @param {Token[][]} lines
 * @param {number} size
 */
function splitBelowGrid(lines, size) {
  const below = lines.flat().slice(size * size);
  const [label] = below;
  if (!label || tokenKind(label) !== "word" || /^\p{N}/u.test(label.text)) return { rows: lines, below: [] };
  const taken = new Set(below);
  return { rows: lines.map((tokens) => tokens.filter((token) => !taken.has(token))), below };
}

/**
 * The first token below the grid that belongs neither to a label nor to its answer.
 * @param {Token[]} below
 */
function beyondAnswer(below) {
  let [numbers, bareNumbers, labelledLine] = [0, 0, 0];
  const beyond = below.find((token, index) => {
    if (tokenKind(token) === "word") labelledLine = token.line;
    if (/\p{N}/u.test(token.text)) numbers++;
    if (token.line !== labelledLine) bareNumbers++;
    return index >= MOST_LABEL_TOKENS || numbers > 2 || bareNumbers > 1;
  });
  if (!beyond && below.length && numbers === 0) throw new InputFault("word", below[0]);
  return beyond;
}

/**
 * Whether a lone number below the grid, probably its answer, makes up for one short row far above.
 * @param {Token[][]} rows
 * @param {number} size
 */
function isMadeUp(rows, size) {
  return rows.filter((row) => row.length !== size).length === 2 && rows.at(-1)?.length === 1 && rows.at(-2)?.length === size;
}
