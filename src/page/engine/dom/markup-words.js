// What an element's classes say about it.

/**
 * `MuiAlert-standardError` gives mui, alert, standard, error. With a colon a name is a condition, as in `last:pinned-row`.
 * @param {Element} element
 */
export const markupWords = (element) => wordsOfName((element.getAttribute('class') ?? '').replace(/\S*:\S*/g, ''));

/** @param {string} name */
export function wordsOfName(name) {
  return ` ${name
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .replace(/[^a-z]+/gi, ' ')
    .trim()
    .toLowerCase()} `;
}
