// What an element's classes and attributes say about it.

/**
 * The words in an element's classes and state attributes: `MuiAlert-standardError` gives mui, alert, standard, error.
 * @param {Element} element
 */
export function markupWords(element) {
  const attributes = [
    'class',
    'data-severity',
    'data-type',
    'data-status',
    'data-variant',
    'severity',
    'variant',
    'kind',
  ];
  const names = attributes.flatMap((attribute) => element.getAttribute(attribute)?.split(/\s+/) ?? []);
  // With a colon it is a condition, as in `invalid:border-red`, not a state.
  return wordsOfName(names.filter((name) => !name.includes(':')).join(' '));
}

/** @param {string} name */
export function wordsOfName(name) {
  return ` ${name
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .replace(/[^a-z]+/gi, ' ')
    .trim()
    .toLowerCase()} `;
}
