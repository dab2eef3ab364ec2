// Compares texts as a reader does.

const INVISIBLE = /[\p{Cf}\p{Co}\p{Variation_Selector}]/gu;
export const HAS_WORDS = /[\p{L}\p{N}]/u;

/**
 * Without what the eye passes over.
 * @param {string} text
 */
export function tidy(text) {
  const visible = /\P{ASCII}/u.test(text) ? text.toWellFormed().replace(INVISIBLE, '').normalize('NFC') : text;
  return visible.replace(/\s+/g, ' ').trim();
}
