// The rows of tables and lists, found by the text of a cell.

import { CELLS, CONTROLS, FIELDS, LIST_ITEMS, ROWS } from '../data/selectors.js';
import { barrierOver } from '../dom/layers.js';
import { boxOf, isShown } from '../dom/sight.js';
import { commonAncestor, everywhere, holds, inside, nearest, parentOf, upFrom } from '../dom/tree.js';
import { FIT, fitOf, fittest, HAS_WORDS, wanting } from '../dom/words.js';
import { takesText } from '../widgets/native.js';
import { fieldValue } from './fields.js';
import { isCaptionLike, linesOf, phrasesIn, phrasesLike, widenToFit } from './phrases.js';
import { isSecret } from './secrets.js';
import { textOf } from './text.js';
/** @import { Wanted } from '../dom/words.js' */
/** @import { Phrase } from './phrases.js' */

/**
 * The rows that have each of these texts as a whole cell, or as a whole line of a list's item.
 * @param {string[]} texts
 */
export function rowsWith(texts) {
  const [first, ...rest] = texts.map((text) => {
    const wanted = wanting(text);
    const lines = phrasesLike(wanted).map((phrase) => widenToFit(phrase, wanted));
    const whole = lines.filter(({ fit, phrase }) => fit < FIT.none && isWholeCell(phrase, wanted));
    const values = everywhere('input, textarea, select').filter(
      (field) => takesValue(field) && fitOf(fieldValue(field), wanted) < FIT.none && isShown(field),
    );
    const all = [
      ...whole.map(({ fit, phrase }) => ({ fit, element: phrase.element })),
      ...values.map((element) => ({ fit: fitOf(fieldValue(element), wanted), element })),
    ];
    const inRows = all.flatMap(({ fit, element }) => {
      const row = rowAround(element);
      return row && !barrierOver(element) ? [{ fit, row }] : [];
    });
    return [...new Set(fittest(inRows, ({ fit }) => fit).found.map(({ row }) => row))];
  });
  return first.filter((row) => rest.every((rows) => rows.includes(row))).flatMap(withFrozenHalves);
}

/** @param {Element} field */
function takesValue(field) {
  return !isSecret(field) && (field instanceof HTMLSelectElement || takesText(field));
}

/**
 * `Replaces <a>INV-100</a>` only mentions it.
 * @param {Phrase} phrase
 * @param {Wanted} wanted
 */
function isWholeCell(phrase, wanted) {
  const cell = nearest(phrase.element, `${CELLS}, ${LIST_ITEMS}`) ?? rowAround(phrase.element);
  if (!cell) return false;
  const isAction = (/** @type {Phrase} */ other) => !!nearest(other.element, 'button, [role=button]');
  const line = linesOf(cell).find(({ phrases }) => phrases.some((other) => other.nodes[0] === phrase.nodes[0]));
  const isOwn = (/** @type {Phrase} */ other) => phrase.nodes.includes(other.nodes[0]);
  const isAside = (/** @type {Phrase} */ other) =>
    isAction(other) || !HAS_WORDS.test(other.text) || (!cell.matches(CELLS) && !!nearest(other.element, 'a, label'));
  return fitOf(textOf(cell), wanted) < FIT.none || !!line?.phrases.every((other) => isOwn(other) || isAside(other));
}

/**
 * @param {Element} element
 * @returns {Element | undefined}
 */
export function rowAround(element) {
  let row = nearest(element, `${ROWS}, ${LIST_ITEMS}`);
  // A row may hold its cells in a table of one row. A layout table's row holds much more.
  for (let outer; row && (outer = nearest(parentOf(row), ROWS)) && boxOf(outer).height < boxOf(row).height * 1.6 + 8;)
    row = outer;
  return row ?? upFrom(element).take(5).find(isRepeatedCard);
}

/**
 * A list made of plain blocks: siblings alike, one under another, each with a control.
 * @param {Element} element
 */
function isRepeatedCard(element) {
  const isAlike = (/** @type {Element | null} */ other) =>
    other?.localName === element.localName &&
    other.classList[0] === element.classList[0] &&
    !!other.querySelector(CONTROLS);
  return (
    !!element.querySelector(CONTROLS) &&
    (isAlike(element.previousElementSibling) || isAlike(element.nextElementSibling))
  );
}

/**
 * A grid with frozen columns draws each row in two parts, side by side.
 * @param {Element} row
 */
export function withFrozenHalves(row) {
  const grid = nearest(row, '[role=grid], [role=treegrid]');
  const index = row.getAttribute('aria-rowindex');
  return grid && index ? inside(grid, ROWS).filter((other) => other.getAttribute('aria-rowindex') === index) : [row];
}

/**
 * A row inside the row, with words of its own, is another record: a child in a tree, or an order's line.
 * @param {Element} element
 * @param {Element} row
 * @param {string} label which is no record's name
 */
export function isOfRow(element, row, label) {
  if (!holds(row, element)) return false;
  const namesRecord = (/** @type {Phrase} */ { text, element: words }) =>
    HAS_WORDS.test(text) &&
    !holds(element, words) &&
    !isCaptionLike(text) &&
    fitOf(text, wanting(label)) === FIT.none &&
    !nearest(words, `label, button, [role=button], ${FIELDS}`) &&
    !isActionLink(words);
  const isActionLink = (/** @type {Element} */ words) =>
    !!nearest(words, 'a') && commonAncestor(words, element) === parentOf(element);
  for (const at of upFrom(element)) {
    if (at === row) break;
    if (at.matches(`${ROWS}, ${LIST_ITEMS}`) && rowAround(at) !== row && phrasesIn(at).some(namesRecord)) return false;
  }
  return true;
}
