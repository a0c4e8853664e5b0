// Saves what the stage shows as one picture, at one size whatever the screen's.

import { CLOSE_UP_SPAN } from "./board.js";
import { sizedSurface } from "./canvas.js";
import { element } from "./dom.js";
import { Layout } from "./layout.js";
import { paintCloseUpFrame, paintScene } from "./paint.js";

/** @import { Surface } from "./canvas.js" */
/** @import { Moment } from "./moment.js" */

const PICTURE = { side: 600, closeUp: 300, margin: 28, line: 26, scale: 2, tallest: 2000, mostRows: 12 };

/**
 * @param {{title: string, moment: Moment}[]} panes
 * @param {number | null} selected
 * @param {string} fileName
 */
export function savePicture(panes, selected, fileName) {
  const { side, margin, scale, tallest } = PICTURE;
  const canvas = element("canvas");
  /** @param {number} height */
  const paint = (height) => {
    const surface = sizedSurface(canvas, margin + panes.length * (side + margin), height, scale);
    return Math.max(...panes.map((pane, index) => paintPane(surface, margin + index * (side + margin), pane, selected)));
  };
  // The first painting tells how tall it is.
  paint(paint(tallest) + margin);
  element("a", { href: canvas.toDataURL(), download: fileName }).click();
}

/**
 * @param {Surface} surface
 * @param {number} x
 * @param {{title: string, moment: Moment}} pane
 * @param {number | null} selected
 * @returns {number} Where it ends.
 */
function paintPane(surface, x, { title, moment: { scene, caption, details } }, selected) {
  const { side, closeUp, margin, line, mostRows } = PICTURE;
  const { pen, inks } = surface;
  let y = margin / 2;
  /** @type {(text: string, font: string, colour: string) => void} */
  const write = (text, font, colour) => {
    Object.assign(pen, { font: `${font} ${inks.font}`, fillStyle: colour, textAlign: "left" });
    for (const row of wrapped(pen, text, side)) pen.fillText(row, x, (y += line));
  };
  /** @type {(layout: Layout, height: number, part?: Layout) => void} */
  const draw = (layout, height, part) => {
    pen.translate(x, y + 12);
    paintScene(surface, layout, scene, selected);
    if (part) paintCloseUpFrame(surface, layout, part);
    pen.translate(-x, -y - 12);
    y += height + 12;
  };

  write(title, "700 22px", inks.text);
  const whole = new Layout(scene.problem.size, side);
  const part = whole.differences ? undefined : new Layout(scene.problem.size, closeUp, CLOSE_UP_SPAN, selected ?? scene.focus);
  draw(whole, side, part);
  if (part) draw(part, closeUp);
  write(caption[0], "700 19px", inks.text);
  write(caption.slice(1).join(" "), "400 15px", inks.muted);
  const rows = details.flatMap((list) => [...list.querySelectorAll(".rows > li, .variables > div")]).map((row) => inWords(row, " · "));
  for (const row of rows.slice(0, mostRows)) write(row, "400 15px", inks.text);
  if (rows.length > mostRows) write("…", "400 15px", inks.muted);
  return y;
}

/**
 * @param {Node} node
 * @param {string} between Its children.
 * @returns {string}
 */
function inWords(node, between) {
  return node instanceof Element ? [...node.childNodes].map((child) => inWords(child, " ")).filter(Boolean).join(between) : (node.textContent ?? "");
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} width
 */
function wrapped(pen, text, width) {
  /** @type {string[]} */
  const rows = [];
  for (const word of text ? text.split(" ") : []) {
    const longer = `${rows.at(-1)} ${word}`;
    if (rows.length > 0 && pen.measureText(longer).width <= width) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows;
}
