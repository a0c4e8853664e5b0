// Reads an input as tolerantly as the command line does, and never guesses.

import { InputFault, lineEnd, readWhole, tokenKind, tokenise } from "./tokens.js";
/** @import { Problem } from "./problem.js" */
/** @import { Token } from "./tokens.js" */

/** Beyond this a country would be a few pixels wide. */
export const MAX_SIZE = 100;
export const MAX_POPULATION = 255;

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

  const rows = lines.slice(used);
  const tokens = [runOn, ...rows].flat();
  const grid = Uint8Array.from(tokens, readPopulation);
  if (grid.length === size * size) return { size, ...band, grid };

  // If the grid began on the header's line, lines say nothing about rows.
  const odd = runOn.length ? undefined : rows.slice(0, size).find((row) => row.length !== size);
  const place = odd ? (odd[size] ?? lineEnd(odd)) : (tokens[size * size] ?? { line: lineEnd(tokens.length ? tokens : header).line + 1, column: 1 });
  throw new InputFault({ size, found: grid.length, rowLength: odd?.length ?? null }, place);
}
