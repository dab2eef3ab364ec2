// Whether the words and buttons round a table say that it has more rows than it shows.

import { DIALOGS, PRESSABLES } from '../data/selectors.js';
import { TABLE_CLASS_WORDS, TABLE_WORDS } from '../data/table-words.js';
import { markupWords } from '../dom/markup-words.js';
import { boxOf, isShown, overlapAcross, overlapDown, styleOf } from '../dom/sight.js';
import { childrenOf, commonAncestor, holds, nearest, parentOf, upFrom } from '../dom/tree.js';
import { asLabel } from '../dom/words.js';
import { isPressable } from './kinds.js';
import { isDisabled } from './states.js';
import { shownTables } from './tables.js';
import { isLarge, textOf } from './text.js';
import { TALLEST_BAR } from './titles.js';
/** @import { Table } from './tables.js' */

/** A pager is no further than this from its table, unless its markup calls it one. In pixels. */
const [FURTHEST_PAGER, FURTHEST_MARKED_PAGER] = [120, 1000];
const LONGEST_COUNTER = 120;

/** @param {Element} element */
function isInPager(element) {
  const isPager = (/** @type {Element} */ at) =>
    TABLE_CLASS_WORDS.pager.test(markupWords(at)) || /pagina|pages/i.test(at.getAttribute('aria-label') ?? '');
  return upFrom(element).take(4).some(isPager);
}

/**
 * The table as it is seen, without the rows that its pane has scrolled away.
 * @param {Table} table
 */
function seenBoxOf({ root }) {
  let { left, top, right, bottom } = boxOf(root);
  for (const pane of upFrom(parentOf(root)).filter((at) => at !== document.body && at !== document.documentElement)) {
    if (styleOf(pane).overflowY === 'visible' || overlapDown(boxOf(pane), boxOf(root)) <= 0) continue;
    [top, bottom] = [Math.max(top, boxOf(pane).top), Math.min(bottom, boxOf(pane).bottom)];
  }
  return { left, top, right, bottom };
}

/**
 * What is drawn round the table's rows, and is nearer to it than to any other table.
 * @param {Table} table
 * @param {Set<Element>} dataRows
 */
function surroundingsOf(table, dataRows) {
  const others = shownTables().filter(
    (other) => !holds(other.root, table.root) && other.columns.some(({ names }) => names[0]),
  );
  const [own, rivals] = [seenBoxOf(table), others.filter((other) => !holds(table.root, other.root)).map(seenBoxOf)];
  // A pager between two tables belongs to the one above it, unless it is much nearer to the other.
  const distance = (/** @type {typeof own} */ box, /** @type {DOMRect} */ to) =>
    overlapAcross(box, to) <= 0 ? Infinity : Math.max(0, to.top - box.bottom, (box.top - to.bottom) * 2);
  /** @type {Element[]} */
  const found = [];
  const visit = (/** @type {Node} */ node) => {
    if (!(node instanceof Element) || dataRows.has(node) || table.headerRows.includes(node)) return;
    if (others.some(({ root }) => root === node) || styleOf(node).display === 'none') return;
    if (boxOf(node).height > 0 && -overlapDown(own, boxOf(node)) > FURTHEST_MARKED_PAGER) return;
    if (!holds(node, table.root) && !isLarge(node) && isShown(node)) {
      const box = boxOf(node);
      const isMine = (/** @type {number} */ far) => rivals.every((rival) => distance(rival, box) >= far);
      const far = -Math.min(0, overlapDown(own, box));
      const isNear = far < FURTHEST_PAGER || isInPager(node);
      if (isNear && isMine(Math.min(distance(own, box), far * 2 + FURTHEST_PAGER))) found.push(node);
    }
    for (const child of childrenOf(node)) visit(child);
  };
  visit(nearest(table.root, `${DIALOGS}, [role=tabpanel], main, body`) ?? table.root);
  return found;
}

/** @param {Element} control */
function namesOfButton(control) {
  return [textOf(control), ...['aria-label', 'title'].map((name) => control.getAttribute(name) ?? '')].map(asLabel);
}

/**
 * @param {Element} control
 * @param {Element[]} controls
 * @param {RegExp} words
 */
function isBesideOneSaying(control, controls, words) {
  const bar = upFrom(control).find((at) =>
    controls.some((other) => !holds(control, other) && !holds(other, control) && holds(at, other)),
  );
  return (
    !!bar &&
    boxOf(bar).height < FURTHEST_PAGER &&
    controls.some((other) => holds(bar, other) && namesOfButton(other).some((name) => words.test(name)))
  );
}

/** @param {Element} element */
function isListOfPages(element) {
  if (!(element instanceof HTMLSelectElement)) return false;
  const counts = [...element.options].every(({ text }, at) => Number(/\d+/.exec(text)?.[0]) === at + 1);
  const words = `${element.ariaLabel ?? ''} ${textOf(parentOf(element) ?? element)}`;
  return element.length > 1 && counts && TABLE_WORDS.pageNumber.test(words.replace(/\s+/g, ' '));
}

/**
 * A "2 / 6" that gives the selected row's position among six. The buttons beside it go from row to row.
 * @param {Element[]} around
 * @param {Element[]} rows
 * @param {number} count
 */
function counterOfRecords(around, rows, count) {
  return around.find((element) => {
    const [, position, total] = TABLE_WORDS.place.exec(textOf(element)) ?? [];
    if (Number(total) !== count) return false;
    const row = rows[Number(position) - 1];
    return (
      !Number(position) ||
      (!!row && (row.matches('[aria-selected=true], .selected') || !!row.querySelector('input:checked')))
    );
  });
}

/**
 * The words that tell of rows on other pages, if there are any.
 * @param {Table} table
 * @param {Set<Element>} dataRows the drawn ones
 * @param {number} count how many rows were read
 * @returns {string | undefined}
 */
export function signOfOtherPages(table, dataRows, count) {
  const around = surroundingsOf(table, dataRows);
  const texts = [...new Set(around.map(textOf))].filter((text) => text.length < LONGEST_COUNTER && /\d/.test(text));
  const number = (/** @type {string} */ text) => (/\+|\p{L}/u.test(text) ? Infinity : Number(text.replace(/\D/g, '')));
  let isProvedWhole = false;
  // The shortest first, since a wrapper's text runs several counters together.
  for (const text of texts.sort((one, other) => one.length - other.length)) {
    const [range, page, total] = [TABLE_WORDS.range, TABLE_WORDS.page, TABLE_WORDS.count].map((words) =>
      words.exec(text),
    );
    if (range && !isProvedWhole && number(range[3]) > count) return text;
    if (page && !isProvedWhole && number(page[2]) > 1) return text;
    if (total && number(total.slice(1).find(Boolean) ?? '') > count) return text;
    const [, shown, all] = TABLE_WORDS.someOf.exec(text) ?? [];
    if (shown && number(shown) === count && number(all) > count) return text;
    if (TABLE_WORDS.cutShort.test(text)) return text;
    isProvedWhole ||= (!!range && number(range[3]) === count) || !!page;
  }
  if (isProvedWhole) return undefined;
  if (around.some(isListOfPages)) return 'page 2';

  const controls = around.filter((element) => element.matches(PRESSABLES) || isPressable(element));
  const isEnabled = (/** @type {Element} */ control) =>
    !isDisabled(control) &&
    !upFrom(control)
      .take(2)
      .some((at) => / disabled /.test(markupWords(at)));
  const counter = counterOfRecords(around, [...dataRows], count);
  const isBelow = (/** @type {Element} */ control) => boxOf(control).top > boxOf(table.columns[0].cell).bottom;
  for (const control of controls.filter(isEnabled)) {
    const says = (/** @type {RegExp} */ words) => namesOfButton(control).find((name) => words.test(name));
    const sure =
      says(TABLE_WORDS.turnsPage) ??
      says(TABLE_WORDS.moreRows) ??
      (isBelow(control) ? says(TABLE_WORDS.more) : undefined);
    if (sure) return sure;
    const isNumbered = /^\d+$/.test(textOf(control)) && textOf(control) !== '1' && !control.matches('[aria-haspopup]');
    const isInRun = () => texts.some((text) => text.includes(`${Number(textOf(control)) - 1} ${textOf(control)}`));
    if (isNumbered && isInRun()) return `page ${textOf(control)}`;
    const turns =
      says(TABLE_WORDS.turns) ??
      (isInPager(control) && / (next|prev|previous) /.test(markupWords(control)) ? 'Next' : undefined);
    if (!turns) continue;
    if (counter && boxOf(commonAncestor(control, counter)).height < TALLEST_BAR) continue;
    const isByPageNumber = TABLE_WORDS.pageNumber.test(textOf(parentOf(control) ?? control).slice(0, LONGEST_COUNTER));
    if (isInPager(control) || isByPageNumber || !isBesideOneSaying(control, controls, TABLE_WORDS.endsForm))
      return turns;
  }
  return undefined;
}
