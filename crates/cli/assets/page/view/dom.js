// Builds elements. Strings only ever become text nodes, so no data can turn into markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {{node: HTMLElement, refresh: () => void}} View */

const ICON_PATHS = {
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  previousStep: "M15 6l-6 6 6 6",
  nextStep: "M9 6l6 6-6 6",
  previousDay: "M18 6l-6 6 6 6M7 6v12",
  nextDay: "M6 6l6 6-6 6M17 6v12",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  fill(node, ...children);
  return node;
}

/**
 * Replaces a node's children with those that are present.
 * @param {Element} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * Our own sentences have their code in backticks.
 * @param {string} text
 */
export function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

/**
 * Leaves equal text alone, so that screen readers do not repeat it and a press on it survives.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => void} onPress
 * @param {Child[]} children
 */
export function button(attributes, onPress, ...children) {
  const node = element("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", (event) => {
    // A button that was clicked would otherwise take Space for itself.
    if (event.detail > 0) node.blur();
    onPress();
  });
  return node;
}

/**
 * @param {keyof typeof ICON_PATHS} name
 * @param {string} label
 * @param {() => void} onPress
 */
export function iconButton(name, label, onPress) {
  return button({ class: "icon", title: label, "aria-label": label }, onPress, icon(name));
}

/** @param {keyof typeof ICON_PATHS} name */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("class", name);
  path.setAttribute("d", ICON_PATHS[name]);
  svg.append(path);
  return svg;
}

/**
 * A view made of others.
 * @param {HTMLElement} node
 * @param {View[]} parts
 * @returns {View}
 */
export function composite(node, ...parts) {
  return { node, refresh: () => parts.forEach((part) => part.refresh()) };
}
