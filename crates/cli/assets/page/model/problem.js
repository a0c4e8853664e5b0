// The grid and its borders. A country is its index in reading order.

/**
 * @typedef {object} Problem
 * @property {number} size
 * @property {bigint} low
 * @property {bigint} high R has no limit, and must survive being copied out again.
 * @property {Uint8Array} grid
 */

/** @typedef {Uint8Array | Float64Array} Grid Only mistakes leave fractions. */
/** @typedef {"below" | "open" | "above"} BorderState */

/**
 * Says where a difference lies against L and R.
 * @param {Problem} problem
 * @returns {(difference: number) => BorderState}
 */
export function borderRule(problem) {
  const [low, high] = [Number(problem.low), Number(problem.high)];
  return (difference) => (difference < low ? "below" : difference > high ? "above" : "open");
}

/**
 * Up, down, left, right: the library's order, so that both search alike.
 * @param {number} size
 * @param {number} country
 */
export function neighbours(size, country) {
  const found = [];
  if (country >= size) found.push(country - size);
  if (country < size * (size - 1)) found.push(country + size);
  if (country % size > 0) found.push(country - 1);
  if (country % size < size - 1) found.push(country + 1);
  return found;
}

/**
 * Visits each border once, from its upper or left country.
 * @param {number} size
 * @param {(first: number, second: number) => void} visit
 */
export function forEachBorder(size, visit) {
  for (let country = 0; country < size * size; country++) {
    if (country % size < size - 1) visit(country, country + 1);
    if (country < size * (size - 1)) visit(country, country + size);
  }
}

/**
 * @param {Problem} problem
 * @param {Grid} grid
 * @returns {Record<BorderState, number>}
 */
export function tallyBorders(problem, grid) {
  const rule = borderRule(problem);
  const tally = { below: 0, open: 0, above: 0 };
  forEachBorder(problem.size, (first, second) => tally[rule(Math.abs(grid[first] - grid[second]))]++);
  return tally;
}

/**
 * @param {number} size
 * @param {number} country
 * @returns {[row: number, column: number]}
 */
export function rowAndColumn(size, country) {
  return [Math.floor(country / size), country % size];
}

/**
 * The input in the contest's exact layout.
 * @param {Problem} problem
 */
export function formatProblem({ size, low, high, grid }) {
  const rows = Array.from({ length: size }, (_, row) => grid.subarray(row * size, (row + 1) * size).join(" "));
  return `${size} ${low} ${high}\n${rows.join("\n")}\n`;
}
