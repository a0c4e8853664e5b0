// The colours of unions and of populations.

import { neighbours } from "../model/problem.js";
/** @import { Palette } from "../model/data.js" */
/** @import { Union } from "../model/simulation.js" */

/**
 * Takes the colours and the letters in turn, but passes over those of unions that touch.
 * @param {number} size
 * @param {Union[]} unions
 * @param {Palette} palette
 */
export function colourUnions(size, unions, palette) {
  /** @type {number[][]} The unions that each country is in, the latest first; more than one only by mistake. */
  const memberships = [];
  /** @type {[string[], string[]]} */
  const [colours, letters] = [[], []];
  /** @type {[number, number] | undefined} */
  let touching;
  for (const [index, { members }] of unions.entries()) {
    const others = [...new Set(members.flatMap((member) => neighbours(size, member).flatMap((next) => memberships[next]?.[0] ?? [])))];
    /** @type {(given: string[], choices: string[] | string) => string} */
    const unused = (given, choices) => {
      const inTurn = Array.from(choices, (_, offset) => choices[(index + offset) % choices.length]);
      return inTurn.find((choice) => others.every((other) => given[other] !== choice)) ?? inTurn[0];
    };
    colours.push(unused(colours, palette.colours));
    letters.push(unused(letters, palette.letters));
    if (others.length > 0) touching ??= [others[0], index];
    for (const member of members) (memberships[member] ??= []).unshift(index);
  }
  return { memberships, colours, letters, touching };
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
