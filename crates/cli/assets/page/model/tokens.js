// Finds the numbers and the words in pasted text.

/** @typedef {{line: number, column: number}} Place Both count from 1. */
/** @typedef {Place & {text: string}} Token */

/**
 * @typedef {"empty" | "noHeader" | "shortHeader" | "word" | "decimal" | "negative" | "tooLong"
 *   | "zeroSize" | "largeSize" | "zeroLow" | "lowAboveHigh" | "largePopulation"} PlainCause
 * @typedef {{size: number, found: number, rowLength: number | null}} Miscount
 */

// eslint-disable-next-line no-control-regex -- DOS ends a file with 0x1A.
const TOKEN = /[^\s\u0085,;，[\]{}()"'“”‘’`\u200B-\u200F\u2060\x1A]+/gu;
const FRACTION = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const MOST_DIGITS = 100;

/** What is wrong with an input, and where. */
export class InputFault extends Error {
  /**
   * @param {PlainCause | Miscount} reason
   * @param {Place} place
   */
  constructor(reason, place) {
    super(`line ${place.line}, column ${place.column}: ${JSON.stringify(reason)}`);
    this.reason = reason;
    this.place = place;
  }
}

/**
 * The tokens of each line that has any.
 * @param {string} text
 * @returns {Token[][]}
 */
export function tokenise(text) {
  const lines = text.split(/\r\n?|\n/).map((line, index) =>
    Array.from(line.matchAll(TOKEN), (match) => ({ text: match[0], line: index + 1, column: match.index + 1 })),
  );
  return lines.map((tokens) => tokens.filter((token) => !/^~{3,}$/.test(token.text))).filter((tokens) => tokens.length);
}

/**
 * @param {Token} token
 * @returns {"whole" | "word" | "decimal" | "negative"}
 */
export function tokenKind({ text }) {
  // Korean input methods can type full-width digits.
  if (/^[0-9０-９]+$/.test(text)) return "whole";
  const unsigned = text.replace(/^[-−]/, "");
  if (!FRACTION.test(unsigned)) return "word";
  return unsigned === text ? "decimal" : "negative";
}

/** @param {Token} token */
export function readWhole(token) {
  const kind = tokenKind(token);
  if (kind !== "whole") throw new InputFault(kind, token);
  if (token.text.length > MOST_DIGITS) throw new InputFault("tooLong", token);
  return BigInt(token.text.normalize("NFKC"));
}

/**
 * The place just after a line's last token.
 * @param {Token[]} tokens
 * @returns {Place}
 */
export function lineEnd(tokens) {
  const { line, column, text } = tokens[tokens.length - 1];
  return { line, column: column + text.length };
}
