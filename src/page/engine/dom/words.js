// The words of a text, as a reader compares them, and of an element's classes.

const INVISIBLE = /[\p{Cf}\p{Co}\p{Variation_Selector}]/gu;
export const HAS_WORDS = /[\p{L}\p{N}]/u;

/** Without what the eye passes over. @param {string} text */
export function tidy(text) {
  const visible = /\P{ASCII}/u.test(text) ? text.toWellFormed().replace(INVISIBLE, '').normalize('NFC') : text;
  return visible.replace(/\s+/g, ' ').trim();
}

/** @param {Element} element */
export const markupWords = (element) => wordsOfNames(element.getAttribute('class') ?? '');

/**
 * `MuiAlert-standardError` gives mui, alert, standard, error. With a colon a name is a condition, as in `last:pinned-row`.
 * @param {string} names with spaces between them
 */
export function wordsOfNames(names) {
  return ` ${names
    .replace(/\S*:\S*/g, '')
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .replace(/[^a-z]+/gi, ' ')
    .trim()
    .toLowerCase()} `;
}
