// The grid on the screen, with a close-up when its countries are too small to read.

import { drawText, sizedSurface, surfaceOf } from "./canvas.js";
import { element, setText } from "./dom.js";
import { Layout } from "./layout.js";
import { paintCloseUpFrame, paintScene, populationRange } from "./paint.js";
/** @import { Words } from "../words/english.js" */
/** @import { Scene } from "./scene.js" */

const CLOSE_UP_SPAN = 5;
const PICTURE = { side: 720, margin: 24, titleHeight: 48, scale: 2 };

export class Board {
  #whole = element("canvas", { class: "grid", role: "img" });
  #part = element("canvas", { "aria-hidden": "true" });
  #ends = [element("span"), element("span")];
  #scale;
  /** @type {Map<HTMLCanvasElement, Layout>} */
  #layouts = new Map();
  /** @type {Scene | null} */
  #scene = null;

  /**
   * @param {Words} words
   * @param {(country: number, byMouse: boolean) => void} onPick
   */
  constructor(words, onPick) {
    this.#scale = element("p", { class: "scale" }, words.population, this.#ends[0], element("i"), this.#ends[1]);
    this.node = element("div", { class: "board" }, this.#whole, this.#scale);
    this.closeUp = element("figure", { class: "close-up" }, this.#part, element("figcaption", {}, words.closeUp));
    for (const canvas of [this.#whole, this.#part]) {
      canvas.addEventListener("click", (event) => {
        const country = this.#layouts.get(canvas)?.countryAt(event.offsetX, event.offsetY) ?? null;
        if (country !== null) onPick(country, matchMedia("(pointer: fine)").matches);
      });
    }
  }

  /**
   * @param {Scene} scene
   * @param {number | null} selected
   * @param {string} description
   */
  show(scene, selected, description) {
    const { size } = scene.problem;
    this.#scene = scene;
    this.#whole.setAttribute("aria-label", description);
    const surface = surfaceOf(this.#whole);
    if (!surface) return;
    const layout = new Layout(size, surface.width);
    this.#layouts.set(this.#whole, layout);
    paintScene(surface, layout, scene, selected);
    this.#scale.hidden = layout.numbers;
    populationRange(scene.problem).forEach((end, index) => setText(this.#ends[index], String(end)));

    this.closeUp.hidden = layout.differences || size <= CLOSE_UP_SPAN;
    const closeSurface = surfaceOf(this.#part);
    if (!closeSurface) return;
    const closeLayout = new Layout(size, closeSurface.width, CLOSE_UP_SPAN, selected ?? scene.focus);
    this.#layouts.set(this.#part, closeLayout);
    paintScene(closeSurface, closeLayout, scene, selected);
    paintCloseUpFrame(surface, layout, closeLayout);
  }

  /**
   * Downloads the grid at one size, whatever the screen's.
   * @param {string} title
   * @param {string} fileName
   */
  save(title, fileName) {
    if (!this.#scene) return;
    const { side, margin, titleHeight, scale } = PICTURE;
    const canvas = element("canvas");
    const surface = sizedSurface(canvas, side + 2 * margin, side + margin + titleHeight, scale);
    drawText(surface, title, surface.width / 2, titleHeight * 0.6, { size: 20, colour: surface.inks.text, bold: true, room: side });
    surface.pen.translate(margin, titleHeight);
    paintScene(surface, new Layout(this.#scene.problem.size, side), this.#scene, null);
    element("a", { href: canvas.toDataURL(), download: fileName }).click();
  }
}
