// Reads the rows that a table has drawn: the text under each header, and the signs of what kind of row it is.

import { CONTROLS, FIELDS, ROWS, TOGGLES } from '../data/selectors.js';
import { TABLE_CLASS_WORDS, TABLE_WORDS } from '../data/table-words.js';
import { markupWords } from '../dom/markup-words.js';
import { perLook } from '../dom/memo.js';
import { boxOf, isShown, overlapAcross, styleOf } from '../dom/sight.js';
import { allRoots, holds, upFrom } from '../dom/tree.js';
import { HAS_WORDS, tidy } from '../dom/words.js';
import { isOpenerOfRows } from './disclosures.js';
import { faceOf } from './faces.js';
import { fieldValue } from './fields.js';
import { isToggle } from './kinds.js';
import { phrasesIn } from './phrases.js';
import { isSecret } from './secrets.js';
import { cellsOf, rowElementsOf, standUnder } from './tables.js';
import { shownText, textOf, withDrawnSign } from './text.js';
/** @import { TableCell } from '../api/bridge.js' */
/** @import { RowSigns } from './row-kinds.js' */
/** @import { Column, Table } from './tables.js' */

/**
 * @typedef {RowSigns & { parts: Element[], index: number | undefined, top: number, height: number }} DrawnRow
 *   A grid with pinned columns draws a row in several parts. `index` is the number that the markup gives it.
 */

const BUTTONS = 'button, [role=button], input[type=button], input[type=submit]';
const CURRENCY = /^([A-Z]{0,2}\p{Sc}|[A-Z]{3})$/u;
/** @type {TableCell} */
export const BLANK = { text: '', also: [], lines: [], isCarried: false };

/**
 * @param {Element} cell
 * @returns {TableCell}
 */
function readCell(cell) {
  const signed = withDrawnSign(cell, textOf(cell));
  if (signed !== textOf(cell) || (!cell.firstElementChild && !cell.localName.includes('-')))
    return { ...BLANK, text: signed };
  const fields = [...cell.querySelectorAll(FIELDS)].filter((field) => faceOf(field) && !isSecret(field));
  const outer = fields.filter((field) => !fields.some((other) => other !== field && holds(other, field)));
  const words = tidy(shownText(cell, (part) => part !== cell && part.matches(`${BUTTONS}, ${FIELDS}`)));
  const typed = outer.filter((field) => !isToggle(field)).map((field) => tidy(fieldValue(field)));
  const values = typed.filter((value) => value && !` ${words} `.includes(` ${value} `));
  const ticks = outer.filter(isToggle).map(fieldValue);
  const icons = () =>
    [...cell.querySelectorAll('[alt], [aria-label], [title]')]
      .filter((icon) => !icon.closest(`${BUTTONS}, ${FIELDS}`) && isShown(icon))
      .map((icon) => ['alt', 'aria-label', 'title'].map((name) => icon.getAttribute(name)).find(Boolean) ?? '');
  const drawn = () => (typed.length ? '' : textOf(cell) || outer.map(fieldValue).join(' ') || tidy(icons()[0] ?? ''));
  const text = tidy([...values, words].join(' ')) || drawn();
  const lines = phrasesIn(cell).map((phrase) => phrase.text);
  const bare = lines.filter((line) => !CURRENCY.test(line));
  const amount = lines.length === 2 && bare.length === 1 && /\d/.test(bare[0]) ? bare : [];
  const others = (/** @type {string[]} */ texts) => [...new Set(texts)].filter((other) => other && other !== text);
  return {
    text,
    also: others([textOf(cell), ...typed, ...amount, ...(ticks.length === 1 ? ticks : [])]),
    lines: others([...lines, ...icons()]),
    isCarried: false,
  };
}

/**
 * The columns that a cell is under. A pinned column may lie over others, so equal edges count first.
 * @param {Element} cell
 * @param {Column[]} columns
 */
function columnsOver(cell, columns) {
  const [box, number, all] = [boxOf(cell), cell.getAttribute('aria-colindex'), [...columns.keys()]];
  const boxAt = (/** @type {number} */ at) => boxOf(columns[at].cell);
  const same = all.filter((at) => Math.abs(boxAt(at).left - box.left) + Math.abs(boxAt(at).right - box.right) < 3);
  const numbered = same.filter((at) => columns[at].cell.getAttribute('aria-colindex') === number);
  if (same.length) return (numbered.length ? numbered : same).slice(0, 1);
  return all.filter((at) => overlapAcross(box, boxAt(at)) > Math.min(box.width, boxAt(at).width) / 2);
}

/**
 * A row may hold its cells in a table of its own.
 * @param {Element} row
 * @param {Column[]} columns
 */
export function cellsInColumns(row, columns) {
  return cellsOf(row).flatMap((cell) => {
    const inner = cell.firstElementChild && cell.querySelector(ROWS);
    if (!inner || inner.querySelector('th, [role=columnheader]')) return [cell];
    const over = columnsOver(cell, columns).map((at) => columns[at]);
    return over.length > 1 && standUnder(cellsOf(inner), over) ? cellsOf(inner) : [cell];
  });
}

/**
 * Rows side by side are one row. They are in the order of the screen, which in a grid is not that of the markup.
 * @param {Element[]} elements
 */
function joinParts(elements) {
  /** @type {Element[][]} */
  const rows = [];
  for (const element of elements.toSorted((one, other) => boxOf(one).top - boxOf(other).top)) {
    const [last, index] = [rows.at(-1)?.[0], element.getAttribute('aria-rowindex')];
    const isBeside =
      last &&
      last.parentNode !== element.parentNode &&
      Math.abs(boxOf(last).top - boxOf(element).top) < 2 &&
      last.getAttribute('aria-rowindex') === index &&
      (!!index || overlapAcross(boxOf(last), boxOf(element)) < 2);
    if (isBeside) rows[rows.length - 1].push(element);
    else rows.push([element]);
  }
  return rows;
}

/** @param {Element} field */
function isFilterField(field) {
  const names = ['type', 'placeholder', 'aria-label', 'title'].map((name) => field.getAttribute(name) ?? '');
  return !field.matches('[role=combobox]') && names.some((name) => TABLE_WORDS.filter.test(name));
}

/**
 * A line of a document may have search boxes too, to look its item up. A table has only one row of filters.
 * @param {Element} row
 * @param {Element[]} fields
 * @returns {'filter' | 'unsure' | undefined}
 */
function searchingKindOf(row, fields) {
  if (!fields.some(isFilterField) || !fields.filter((field) => field.matches('input')).every(isFilterField))
    return undefined;
  const neighbours = [row.previousElementSibling, row.nextElementSibling];
  const searchesToo = (/** @type {Element | null} */ other) =>
    [...(other?.querySelectorAll('input') ?? [])].some(isFilterField);
  if (row.closest('thead')) return 'filter';
  if (neighbours.some(searchesToo)) return undefined;
  const isFilled = fields.some((field) => isFilterField(field) && fieldValue(field));
  return isFilled && !row.nextElementSibling ? 'unsure' : 'filter';
}

/** @type {(element: Element) => string} */
const wordsOf = perLook(markupWords);

/**
 * @param {Element[]} parts
 * @param {Table} table
 * @returns {DrawnRow & { tall: Map<number, number> }} `tall` has the bottom of each cell that reaches into later rows
 */
function readRow(parts, { root, columns, headerRows }) {
  const [row] = parts;
  const { top, bottom, height } = boxOf(row);
  const elements = parts.flatMap((part) => cellsInColumns(part, columns));
  const [cells, tall] = [columns.map(() => BLANK), new Map()];
  /** @type {{ element: Element, text: string, width: number }[]} */
  const worded = [];
  for (const element of elements) {
    const [over, cell] = [columnsOver(element, columns), readCell(element)];
    const named = over.filter((at) => columns[at].names[0]);
    const at = named[0] ?? over[0];
    const isBox = /^(true|false)$/.test(cell.text) && !textOf(element);
    if (at !== undefined && cell.text && (!isBox || columns[at].names[0]))
      cells[at] = { ...cell, text: tidy(`${cells[at].text} ${cell.text}`) };
    if (at !== undefined && boxOf(element).bottom > bottom + height / 2) tall.set(at, boxOf(element).bottom);
    if (cell.text && !isBox) worded.push({ element, text: cell.text, width: named.length });
  }
  // The classes of what holds the whole table tell of all its parts.
  const isOwn = (/** @type {Element} */ at) => !holds(at, headerRows[0] ?? root);
  const within = upFrom(row).take(3).filter(isOwn).map(wordsOf).toArray().join('');
  const has = (/** @type {string} */ selector) =>
    parts.flatMap((part) => [...part.querySelectorAll(selector)]).filter(faceOf);
  const fields = has(`:is(${FIELDS}):not(${TOGGLES})`);
  const first = worded.length ? phrasesIn(worded[0].element)[0] : undefined;
  const isSkeleton = () =>
    [row, ...row.querySelectorAll('[class]')].some((part) => TABLE_CLASS_WORDS.loading.test(markupWords(part)));
  const isBand =
    worded.length === 1 && worded[0].width > 1 && worded[0].width * 2 > columns.filter(({ names }) => names[0]).length;
  const opener = row.matches('[aria-expanded]')
    ? row
    : has('[aria-expanded]').find((part) => isBand || isOpenerOfRows(part));
  const isOnlyFields = fields.length > 0 && !HAS_WORDS.test(shownText(row, (part) => part.matches(CONTROLS)));
  const searches = isOnlyFields ? searchingKindOf(row, fields) : undefined;
  return {
    parts,
    index: Number(row.getAttribute('aria-rowindex')) || undefined,
    top,
    height,
    tall,
    cells,
    texts: worded.map(({ text }) => text),
    isFooter: !!row.closest('tfoot') && holds(root, row.closest('tfoot')),
    isMarkedTotal: TABLE_CLASS_WORDS.footer.test(within),
    isPinned: TABLE_CLASS_WORDS.pinned.test(within),
    isFilter: isOnlyFields && (TABLE_CLASS_WORDS.filter.test(wordsOf(row)) || searches === 'filter'),
    mayBeFilter: searches === 'unsure',
    isBand,
    spans: worded.some(({ width }) => width > 1),
    isBold: !!first && Number(styleOf(first.element).fontWeight) >= 600,
    hasControls: fields.length > 0 || (!worded.length && has(CONTROLS).length > 0),
    isLoading: row.matches('[aria-busy=true]') || (!worded.length && !fields.length && isSkeleton()),
    isOpen: opener ? opener.getAttribute('aria-expanded') === 'true' : undefined,
  };
}

/** A long table that grows as it is scrolled would otherwise be read anew at every screenful. */
let rowsRead = /** @type {WeakMap<Element, { markup: string, row: ReturnType<typeof readRow> }>} */ (new WeakMap());

export function forgetRowsRead() {
  rowsRead = new WeakMap();
}

/**
 * @param {Element[]} parts
 * @param {Table} table
 */
function readRowOnce(parts, table) {
  const [first] = parts;
  // Only a marked row reads the same when it is scrolled out of its pane.
  if (parts.length > 1 || !first.matches(ROWS) || allRoots().length > 1) return readRow(parts, table);
  const values = [...first.querySelectorAll('input, select, textarea')].map((field) => [
    Reflect.get(field, 'value'),
    Reflect.get(field, 'checked'),
  ]);
  const { top, height, width } = boxOf(first);
  const markup = [first.outerHTML, ...values, height, width, ...table.columns.map(({ names }) => names[0])].join();
  const known = rowsRead.get(first);
  if (known?.markup === markup) return { ...known.row, cells: [...known.row.cells], top };
  const row = readRow(parts, table);
  if (!row.tall.size && row.texts.length) rowsRead.set(first, { markup, row: { ...row, cells: [...row.cells] } });
  return row;
}

/** From the top. @type {(table: Table) => DrawnRow[]} */
export const drawnRowsOf = perLook((table) => {
  const rows = joinParts(rowElementsOf(table)).map((parts) => readRowOnce(parts, table));
  for (const [position, row] of rows.entries()) {
    for (const [at, bottom] of row.tall) {
      for (let next = position + 1; rows[next] && rows[next].top + rows[next].height / 2 < bottom; next += 1)
        rows[next].cells[at] = { ...row.cells[at], isCarried: true };
    }
  }
  return rows;
});
