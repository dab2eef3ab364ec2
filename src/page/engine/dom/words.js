// Compares texts as a reader does.

export const INVISIBLE = /[\p{Cf}\p{Co}\p{Variation_Selector}]/gu;
const MARKS_AROUND = /^[\s*＊∗✱]+|(?:[\s*＊∗✱:：…▼▾⌄⏷]|\.{3}|\(required\))+$/giu;
export const DROP_DOWN_MARK = / ?[▼▾⌄⏷]$/;
export const HAS_WORDS = /[\p{L}\p{N}]/u;
const IS_PLAIN = /^[A-Za-z0-9]+(?:[ -][A-Za-z0-9]+)*$/;
/** A longer text is no label, and is not worth tidying. */
const LONGEST_LABEL = 400;

/**
 * Without what the eye passes over.
 * @param {string} text
 */
export function tidy(text) {
  if (IS_PLAIN.test(text)) return text;
  const visible = text.toWellFormed().replace(INVISIBLE, '').normalize('NFC');
  return visible
    .replace(/[‘’‚‛ʼ]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/[‐‑]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/**
 * Also without a required mark, or a closing colon, ellipsis or arrow, unless that is all there is.
 * @param {string} text
 */
export function asLabel(text) {
  if (IS_PLAIN.test(text)) return text;
  const tidied = tidy(text);
  return (tidied.length <= LONGEST_LABEL && tidied.replace(MARKS_AROUND, '')) || tidied;
}

/**
 * The form in which page text is searched.
 * @param {string} text
 */
export function asPageText(text) {
  return tidy(text).replaceAll('…', '...').toLowerCase();
}
