// Compares texts as a reader does.

export const INVISIBLE = /[\p{Cf}\p{Co}\p{Variation_Selector}]/gu;
const MARKS_AROUND = /^[\s*＊∗✱]+|(?:[\s*＊∗✱:：…▼▾⌄⏷]|\.{3}|\(required\))+$/giu;
export const DROP_DOWN_MARK = / ?[▼▾⌄⏷]$/;
export const HAS_WORDS = /[\p{L}\p{N}]/u;
const IS_PLAIN = /^[A-Za-z0-9]+(?:[ -][A-Za-z0-9]+)*$/;
/** A longer text is no label, and is not worth tidying. */
export const LONGEST_LABEL = 400;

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

/** How well a text fits what is wanted. A smaller number wins. */
export const FIT = { sameCase: 0, otherCase: 1, partSameCase: 2, partOtherCase: 3, none: 4 };

/**
 * @typedef {object} Wanted
 * @property {string} label
 * @property {string} lower
 * @property {boolean} partial
 */

/**
 * @param {string} text
 * @param {boolean} [partial]
 * @returns {Wanted}
 */
export function wanting(text, partial = false) {
  const label = asLabel(text);
  return { label, lower: label.toLowerCase(), partial };
}

/**
 * @param {string} text
 * @param {Wanted} wanted
 */
export function fitOf(text, wanted) {
  if (!text || !wanted.label) return FIT.none;
  const label = asLabel(text);
  if (label === wanted.label) return FIT.sameCase;
  const lower = label.toLowerCase();
  if (lower === wanted.lower) return FIT.otherCase;
  if (!wanted.partial || label.length > LONGEST_LABEL || !hasWholeWords(lower, wanted.lower)) return FIT.none;
  return hasWholeWords(label, wanted.label) ? FIT.partSameCase : FIT.partOtherCase;
}

/**
 * @param {string[]} texts
 * @param {Wanted} wanted
 */
export function bestFit(texts, wanted) {
  return texts.reduce((best, text) => Math.min(best, fitOf(text, wanted)), FIT.none);
}

/**
 * @param {string} text
 * @param {string} words
 */
export function hasWholeWords(text, words) {
  // Scripts that are written without spaces may break anywhere.
  const inWord = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}\p{M}]/u;
  const breaksAt = (/** @type {number} */ at) => !(inWord.test(text[at - 1] ?? '') && inWord.test(text[at] ?? ''));
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
    if (breaksAt(at) && breaksAt(at + words.length)) return true;
  }
  return false;
}

/**
 * Those that share the smallest score, unless it is `FIT.none`.
 * @template T
 * @param {Iterable<T>} things
 * @param {(thing: T) => number} score
 */
export function fittest(things, score) {
  /** @type {{ fit: number, found: T[] }} */
  const best = { fit: FIT.none, found: [] };
  for (const thing of things) {
    const fit = score(thing);
    if (fit < best.fit) Object.assign(best, { fit, found: [] });
    if (fit === best.fit && fit < FIT.none) best.found.push(thing);
  }
  return best;
}
