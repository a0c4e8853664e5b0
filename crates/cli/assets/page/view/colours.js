// The colours of unions and of populations.

import { neighbours } from "../model/problem.js";
/** @import { Union } from "../model/simulation.js" */

/** Okabe and Ito's palette, which colour-blind readers can tell apart. */
const UNION_COLOURS = ["#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00", "#cc79a7"];

/**
 * Takes the colours in turn, but passes over those of unions that touch.
 * @param {number} size
 * @param {Union[]} unions
 */
export function colourUnions(size, unions) {
  /** @type {number[][]} The unions that each country is in; more than one only by mistake. */
  const memberships = [];
  /** @type {string[]} */
  const colours = [];
  /** @type {[number, number] | undefined} */
  let touching;
  for (const [index, { members }] of unions.entries()) {
    const taken = new Set();
    for (const member of members) {
      for (const next of neighbours(size, member)) {
        const other = memberships[next]?.[0];
        if (other === undefined || other === index) continue;
        taken.add(colours[other]);
        touching ??= [other, index];
      }
      (memberships[member] ??= []).push(index);
    }
    const inTurn = UNION_COLOURS.map((_, offset) => UNION_COLOURS[(index + offset) % UNION_COLOURS.length]);
    colours.push(inTurn.find((colour) => !taken.has(colour)) ?? inTurn[0]);
  }
  return { memberships, colours, touching };
}

/** @typedef {ReturnType<typeof colourUnions>} Colouring */

/** @param {string} colour As `#rrggbb`. */
function channels(colour) {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/**
 * @param {string} from
 * @param {string} to
 * @param {number} share From 0 to 1.
 */
export function mixColours(from, to, share) {
  const target = channels(to);
  const mixed = channels(from).map((channel, index) => Math.round(channel + (target[index] - channel) * share));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/**
 * Near-black or white, whichever reads better on a colour.
 * @param {string} colour
 */
export function inkOn(colour) {
  const [red, green, blue] = channels(colour).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.19 ? "#11151c" : "#ffffff";
}
