// What the reader has chosen, kept over a reload. A page embedded in a blog may be denied storage.

/** @typedef {"lang" | "theme"} Preference */

/** @param {Preference} name */
export function recall(name) {
  try {
    return localStorage.getItem(`popmove-${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {Preference} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`popmove-${name}`, value);
  } catch {
    // The choice then lasts as long as the page.
  }
}
