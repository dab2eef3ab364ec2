// The tables of a page as the eye takes them. One may be several elements: a header, and the rows that scroll under it.

import { CELLS, FIELDS, GRIDS, ROWS, TABLES } from '../data/selectors.js';
import { barrierOver } from '../dom/layers.js';
import { perLook } from '../dom/memo.js';
import { boxOf, isPainted, isShown, overlapAcross, styleOf } from '../dom/sight.js';
import { childrenOf, everywhere, holds, inside, nearest, parentOf, upFrom } from '../dom/tree.js';
import { asLabel, bestFit, FIT, fittest, HAS_WORDS, wanting } from '../dom/words.js';
import { headerNames, isColumnHeader } from './columns.js';
import { phrasesIn } from './phrases.js';
import { textOf } from './text.js';

/**
 * @typedef {{ cell: Element, names: string[] }} Column the first name is the one on show, and may be empty
 *
 * @typedef {object} Table
 * @property {Element} root what holds all of it
 * @property {Element} head the element that has the headers
 * @property {Element} body the element that has the rows, which is often the same
 * @property {Element[]} headerRows
 * @property {Column[]} columns from the left
 */

/** A header and its separate rows are no further apart than this, and differ in width by no more. In pixels. */
const [WIDEST_GAP, MOST_WIDTH_APART] = [30, 60];
/** Cells that begin this near to each other are in one column. In pixels. */
const SAME_EDGE = 8;
const MOST_HEADER_ROWS = 8;

/**
 * The outermost elements of a kind in a container.
 * @param {Element} container
 * @param {(element: Element) => boolean} isOne
 * @returns {Element[]}
 */
function outermost(container, isOne) {
  return [...childrenOf(container)].flatMap((child) => {
    if (!(child instanceof Element)) return [];
    return isOne(child) ? [child] : outermost(child, isOne);
  });
}

/** @param {Element} element */
const isLaidOut = (element) => isPainted(element) && boxOf(element).width > 1 && boxOf(element).height > 1;

/** Not those of a table in one of its cells. @type {(container: Element) => Element[]} */
const markedRowsIn = perLook((container) => outermost(container, (element) => element.matches(ROWS)));

/** @type {(row: Element) => Element[]} */
export const cellsOf = perLook((row) => {
  const marked = outermost(row, (element) => element.matches(CELLS));
  return (marked.length ? marked : row.matches(ROWS) ? [row] : [...row.children]).filter(isLaidOut);
});

/**
 * @param {Element[]} cells
 * @param {Column[]} columns
 */
export function standUnder(cells, columns) {
  const isUnder = (/** @type {Column} */ column) =>
    cells.some((cell) => Math.abs(boxOf(cell).left - boxOf(column.cell).left) < SAME_EDGE);
  const named = columns.filter(({ names }) => names[0]);
  return cells.length > 1 && named.length > 0 && named.every(isUnder);
}

/**
 * Its rows below the headers, in the order of the markup. Some tables draw them as plain blocks.
 * @type {(table: Table) => Element[]}
 */
export const rowElementsOf = perLook(({ head, body, headerRows, columns }) => {
  const marked = markedRowsIn(body);
  const isPlainRow = (/** @type {Element} */ block) => standUnder([...block.children], columns);
  return (marked.length || body === head ? marked : outermost(body, isPlainRow)).filter(
    (row) => !headerRows.includes(row) && isLaidOut(row),
  );
});

/** @param {Element} row */
function isBoldThroughout(row) {
  const phrases = phrasesIn(row);
  return phrases.length > 0 && phrases.every(({ element }) => Number(styleOf(element).fontWeight) >= 600);
}

/**
 * The rows at its top that name the columns.
 * @param {Element} frame
 */
function headerRowsOf(frame) {
  const all = markedRowsIn(frame).filter((row) => !row.parentElement?.matches('tfoot'));
  const isDeclared = (/** @type {Element} */ row) =>
    !!row.parentElement?.matches('thead') || !!row.querySelector(':scope > [role=columnheader]');
  const top = all.slice(0, MOST_HEADER_ROWS).filter(isLaidOut);
  const hasHeaders = (/** @type {Element} */ row) => cellsOf(row).some((cell) => cell.matches('[role=columnheader]'));
  const declared = all.filter((row) => isDeclared(row) || (top.includes(row) && hasHeaders(row)));
  if (declared.length) return declared;
  const isHeader = (/** @type {Element} */ row) =>
    cellsOf(row).some((cell) => cell.matches('th:not([scope=row])') && isColumnHeader(cell)) &&
    !cellsOf(row).some((cell) => cell.matches('td') && cell.querySelector(FIELDS));
  const end = top.findIndex((row) => !isHeader(row) && HAS_WORDS.test(textOf(row)));
  const leading = top.slice(0, end < 0 ? undefined : end);
  // A band under the headers names the first group of rows.
  const last = leading.findLastIndex((row, at) => isHeader(row) && (at === 0 || cellsOf(row).length > 1));
  if (last >= 0) return leading.slice(0, last + 1);
  const isDrawnHeader =
    top.length > 1 && cellsOf(top[0]).length > 1 && isBoldThroughout(top[0]) && !isBoldThroughout(top[1]);
  return isDrawnHeader && !frame.matches('[role=presentation], [role=none]') ? [top[0]] : [];
}

/**
 * The lowest header with words over each column. One that is under a wider one also goes by both their names.
 * @param {Element[]} headerRows
 * @returns {Column[]}
 */
function columnsOf(headerRows) {
  const leaves = (/** @type {Element} */ cell) => {
    const inner = inside(cell, '[role=columnheader]').filter(isLaidOut);
    return inner.length ? inner.filter((each) => !each.querySelector('[role=columnheader]')) : [cell];
  };
  const cells = headerRows.flatMap(cellsOf).flatMap(leaves).filter(isShown);
  const nameOf = (/** @type {Element} */ cell) => {
    const [shown] = headerNames(cell).map(asLabel);
    return HAS_WORDS.test(shown) || /^[#%]$/.test(shown) ? shown : '';
  };
  const named = cells.filter((cell) => nameOf(cell) && !(cell.matches('td') && cell.querySelector(FIELDS)));
  const isOver = (/** @type {Element} */ upper, /** @type {Element} */ lower) =>
    boxOf(upper).bottom <= boxOf(lower).top + 2 && overlapAcross(boxOf(upper), boxOf(lower)) > boxOf(lower).width / 2;
  const lowest = named.filter((cell) => !named.some((other) => isOver(cell, other)));
  const columns = lowest.map((cell) => {
    const over = named.filter((other) => isOver(other, cell)).map((other) => `${nameOf(other)} ${nameOf(cell)}`);
    const others = [...headerNames(cell).slice(1), phrasesIn(cell)[0]?.text ?? '', ...over];
    const bare = nameOf(cell).replace(/^[\s▲▼△▽↑↓⇅↕]+|[\s▲▼△▽↑↓⇅↕]+$/g, '');
    return { cell, names: [...new Set([bare, ...others.map(asLabel).filter(Boolean)])] };
  });
  for (const cell of cells) {
    const isTaken = columns.some((other) => overlapAcross(boxOf(other.cell), boxOf(cell)) > 2);
    if (!isTaken) columns.push({ cell, names: ['', ...headerNames(cell).slice(1).map(asLabel).filter(Boolean)] });
  }
  return columns.sort((one, other) => boxOf(one.cell).left - boxOf(other.cell).left);
}

/**
 * A grid may keep its header and its rows in tables of their own.
 * @param {Element} frame
 */
function isPartOfGrid(frame) {
  return !!nearest(parentOf(frame), `${ROWS}, ${GRIDS}`)?.matches(GRIDS);
}

/**
 * The block right under a header that has no rows of its own, if the rows are there.
 * @param {Table} table
 * @returns {Table | undefined}
 */
function withSeparateBody(table) {
  const { head, columns } = table;
  for (const branch of upFrom(head).take(5)) {
    const root = parentOf(branch);
    let below = branch.nextElementSibling;
    while (below && !(isLaidOut(below) && boxOf(below).height > SAME_EDGE)) below = below.nextElementSibling;
    if (!root || !below) continue;
    if (Math.abs(boxOf(below).top - boxOf(branch).bottom) > WIDEST_GAP) return undefined;
    const inner = below.matches(TABLES) ? below : outermost(below, (at) => at.matches(TABLES) && isLaidOut(at))[0];
    if (inner && columnsOf(headerRowsOf(inner)).some(({ names }) => names[0])) return undefined;
    const isAsWide = Math.abs(boxOf(inner ?? below).width - boxOf(head).width) < MOST_WIDTH_APART;
    const joined = {
      ...table,
      root,
      body: inner ?? below,
      headerRows: [...markedRowsIn(head), ...(inner ? headerRowsOf(inner) : [])],
    };
    const isAligned = rowElementsOf(joined)
      .slice(0, 5)
      .some((row) => standUnder(cellsOf(row), columns));
    // A table with a place for its rows is empty, whatever follows it.
    return isAligned || (isAsWide && (inner || !head.querySelector('thead ~ tbody'))) ? joined : undefined;
  }
  return undefined;
}

/**
 * @param {Element} frame
 * @returns {Table | undefined}
 */
function tableAt(frame) {
  const headerRows = headerRowsOf(frame);
  const table = { root: frame, head: frame, body: frame, headerRows, columns: columnsOf(headerRows) };
  if (table.columns.some(({ names }) => names[0])) {
    const hasRows = rowElementsOf(table).some((row) => HAS_WORDS.test(textOf(row)));
    return (!hasRows && withSeparateBody(table)) || table;
  }
  const isLayout =
    frame.matches('[role=presentation], [role=none], [role=menu]') || !!frame.querySelector('table, label');
  const widest = isLayout
    ? []
    : rowElementsOf(table)
        .slice(0, 5)
        .map(cellsOf)
        .sort((a, b) => b.length - a.length)[0];
  return widest?.length > 1 ? { ...table, columns: widest.map((cell) => ({ cell, names: [''] })) } : undefined;
}

/** Those that a person could use now. @type {(_: void) => Table[]} */
export const shownTables = perLook(() => {
  const frames = everywhere(TABLES).filter((frame) => !isPartOfGrid(frame) && isShown(frame) && !barrierOver(frame));
  const tables = frames.flatMap((frame) => tableAt(frame) ?? []);
  const isPart = (/** @type {Table} */ table) =>
    tables.some(
      (other) =>
        other !== table && (other.body === table.head || (!hasHeaders(table) && holds(other.root, table.root))),
    );
  return tables.filter((table) => !isPart(table));
});

/** @param {Table} table */
export function hasHeaders({ columns }) {
  return columns.some(({ names }) => names[0]);
}

/**
 * The positions of the columns with that header.
 * @param {Column[]} columns
 * @param {string} name
 */
export function columnsNamed(columns, name) {
  const wanted = wanting(name);
  const fit = (/** @type {number} */ at) => bestFit(columns[at].names, wanted);
  const shown = [...columns.keys()].filter((at) => bestFit(columns[at].names.slice(0, 1), wanted) < FIT.none);
  return fittest(shown.length ? shown : columns.keys(), fit).found;
}
