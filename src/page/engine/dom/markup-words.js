// What an element's classes say about it.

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
