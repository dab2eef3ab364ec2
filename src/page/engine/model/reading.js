// The page's text as checks and waits read it.

import { CONTROLS } from '../data/selectors.js';
import { isShown, styleOf } from '../dom/sight.js';
import { allRoots, everywhere, holds, nearest, parentOf, upFrom } from '../dom/tree.js';
import { asPageText, tidy } from '../dom/words.js';
import { askFamilies } from '../widgets/families.js';
import { takesText } from '../widgets/native.js';
import { labelsOf } from './kinds.js';
import { phrasesIn, textsSaying } from './phrases.js';
import { isSecret } from './secrets.js';
import { shownText, textOf } from './text.js';
/** @import { Reach, Typed } from '../api/bridge.js' */

/** In elements. */
const MOST_TO_GLANCE_AT = 3000;

/**
 * Its text, with a line break between blocks, and U+2063 where a gap is drawn with no space.
 * @param {Element} element
 */
export function passageOf(element) {
  const mark = (/** @type {Element} */ part, /** @type {string} */ text) => {
    const { display, marginLeft, marginRight, paddingLeft, paddingRight } = styleOf(part);
    const gap = (/** @type {string[]} */ ...widths) => (widths.some((width) => parseFloat(width) > 1) ? '\u2063' : '');
    if (styleOf(parentOf(part) ?? part).display === 'inline-flex') return ` ${text} `;
    if (!/^(inline|contents|ruby)/.test(display)) return `\u2029${text}\u2029`;
    return gap(marginLeft, paddingLeft) + text + gap(marginRight, paddingRight);
  };
  const text = shownText(element, undefined, mark).toWellFormed();
  return text.replace(/\s+/g, (spaces) => (spaces.includes('\u2029') ? '\n' : ' '));
}

/**
 * The shown texts that hold this one, if only inside a word. Reading styles for a whole page is slow, so a likely
 * place is tried first.
 * @param {string} text
 * @param {Typed[]} typed
 * @param {Reach} reach
 * @returns {string[]}
 */
export function passagesWith(text, typed, reach) {
  const [wanted, root] = [asPageText(text), document.documentElement];
  if (!root) return [];
  const squeezed = (/** @type {string} */ some) => some.replace(/\s+/g, '').toLowerCase();
  const needle = squeezed(wanted);
  const isIn = (/** @type {Element} */ element) => asPageText(textOf(element)).includes(wanted);
  /** @type {(element: Element) => Element | undefined} */
  const firstBelow = (element) =>
    [...element.children]
      .values()
      .filter((child) => squeezed(child.textContent ?? '').includes(needle))
      .map((child) => firstBelow(child) ?? (isIn(child) ? child : undefined))
      .find(Boolean);
  const likely = reach === 'all' ? undefined : firstBelow(document.body ?? root);
  const block =
    likely &&
    upFrom(likely).find(
      (at) =>
        !/^(inline|contents|ruby)/.test(styleOf(at).display) && styleOf(parentOf(at) ?? at).display !== 'inline-flex',
    );
  if (block) return [passageOf(block)];
  const isPassedOver =
    reach === 'glance' && allRoots().length === 1 && !!document.getElementsByTagName('*').item(MOST_TO_GLANCE_AT);
  return [...(!isPassedOver && isIn(root) ? [passageOf(root)] : []), ...valuesWith(wanted, typed)];
}

/**
 * What stands for the `*` in each shown sentence of that pattern, and the text round it.
 * @param {string} pattern
 */
export function sentencesLike(pattern) {
  const escaped = (/** @type {string} */ part) => part.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const [before, after] = tidy(pattern).split('*').map(escaped);
  // With nothing after it, the value ends with its word; with nothing before it, it begins with one.
  const sentence = new RegExp(
    `${before}(${before && after ? '\\S.*?' : '\\S+?'})${after || '[.,;:!?)]*(?: |$)'}`,
    'iu',
  );
  const blocks = new Set(
    phrasesIn(document.documentElement).map(
      ({ element }) => upFrom(element).find((at) => !styleOf(at).display.startsWith('inline')) ?? element,
    ),
  );
  const lines = [...blocks].filter((block) => sentence.test(textOf(block)));
  const innermost = lines.filter((block) => !lines.some((other) => other !== block && holds(block, other)));
  return innermost.map((block) => ({ value: shortestFit(sentence, textOf(block)), passage: passageOf(block) }));
}

/**
 * In `Process log. Process 12 was submitted`, the sentence starts at the second `Process`.
 * @param {RegExp} sentence
 * @param {string} text
 * @returns {string}
 */
function shortestFit(sentence, text) {
  const found = sentence.exec(text);
  const rest = found && !sentence.source.startsWith('(') ? found[0].slice(1) : '';
  return sentence.test(rest) ? shortestFit(sentence, rest) : (found?.[1] ?? '').trim();
}

export function wholeText() {
  return document.documentElement ? textOf(document.documentElement) : '';
}

/**
 * What the scenario typed is left out, or a search for something would prove that it was found.
 * @param {string} wanted
 * @param {Typed[]} typed
 */
function valuesWith(wanted, typed) {
  const squeezed = (/** @type {string} */ text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return everywhere('input, textarea').flatMap((field) => {
    const value = takesText(field) ? (askFamilies('value', field) ?? '') : '';
    if (!asPageText(value).includes(wanted) || !isShown(field) || isSecret(field)) return [];
    const names = labelsOf(field).map(textOf);
    const isThere = (/** @type {Typed} */ entry) =>
      names.some((name) => squeezed(name).includes(squeezed(entry.label))) || !names.some(Boolean);
    // The application may have formatted the text, and a field that it was typed in may be drawn anew with no name.
    const isOwn = (/** @type {Typed} */ entry) =>
      squeezed(entry.text).includes(squeezed(wanted)) && squeezed(value).includes(squeezed(entry.text));
    return typed.some((entry) => isOwn(entry) && (isThere(entry) || typedFields.has(field)))
      ? []
      : value.toWellFormed();
  });
}

/** The fields that `fill` has typed in, whatever they were called. @type {WeakSet<Element>} */
const typedFields = new WeakSet();

/** @param {Element} field */
export function noteTypedIn(field) {
  typedFields.add(field);
}

/**
 * Whether a label or a control has these words, and is not shown.
 * @param {string} label
 */
export function hidesLabel(label) {
  return textsSaying(label).some((node) => !isShown(node) && !!nearest(node, `label, ${CONTROLS}`));
}
