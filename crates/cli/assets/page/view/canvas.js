// Gets a canvas ready to be drawn on, in the style sheet's colours.

const INK_NAMES = /** @type {const} */ (["card", "text", "muted", "line", "accent", "bridge", "danger", "cold", "warm", "hot"]);

/** @typedef {Record<typeof INK_NAMES[number] | "font", string>} Inks */
/** @typedef {{pen: CanvasRenderingContext2D, inks: Inks, width: number, height: number}} Surface */

/**
 * Clears a canvas and matches it to its size on the screen.
 * @param {HTMLCanvasElement} canvas
 * @returns {Surface | null} Null while it is not shown.
 */
export function surfaceOf(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  return width > 0 ? sizedSurface(canvas, width, height, devicePixelRatio) : null;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 * @param {number} scale
 * @returns {Surface}
 */
export function sizedSurface(canvas, width, height, scale) {
  const pixels = { width: Math.round(width * scale), height: Math.round(height * scale) };
  if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
  const style = getComputedStyle(document.body);
  const colours = Object.fromEntries(INK_NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
  const inks = /** @type {Inks} */ ({ ...colours, font: style.fontFamily });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.fillStyle = inks.card;
  pen.fillRect(0, 0, width, height);
  return { pen, inks, width, height };
}

/**
 * Writes text centred on a point.
 * @param {Surface} surface
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {{size: number, colour: string, bold?: boolean, room?: number}} style
 */
export function drawText({ pen, inks }, text, x, y, { size, colour, bold = false, room }) {
  pen.font = `${bold ? 700 : 400} ${Math.round(size)}px ${inks.font}`;
  pen.fillStyle = colour;
  pen.textAlign = "center";
  // Centring by the height of digits, since Korean fonts place "middle" differently.
  pen.fillText(text, x, y + size * 0.36, room);
}
