// Rows and columns. Columns go by position on the screen, because a header is often another table.

import { CELLS, COLUMN_HEADERS, DIALOGS, FIELDS, ROWS } from '../data/selectors.js';
import { perLook } from '../dom/memo.js';
import { boxOf, isShown, overlapAcross } from '../dom/sight.js';
import { holds, inside, nearest, parentOf, readingOrder, upFrom } from '../dom/tree.js';
import { shownText, textOf } from './text.js';

/** @param {Element} cell */
export function isColumnHeader(cell) {
  if (cell.matches('thead *, [scope=col], [role=columnheader]')) return true;
  // A `th` that starts a row of data heads that row.
  return ![...(cell.parentElement?.children ?? [])].some((other) => other.localName === 'td' && textOf(other));
}

/** @type {(container: Element) => Element[]} */
export const headersIn = perLook((container) =>
  inside(container, COLUMN_HEADERS).filter((cell) => isColumnHeader(cell) && isShown(cell)),
);

/**
 * The header of the column that an element is in.
 * @param {Element} element
 * @returns {Element | undefined}
 */
export function headerOver(element) {
  const cell = nearest(element, CELLS);
  if (!cell || (cell.matches(COLUMN_HEADERS) && isColumnHeader(cell))) return undefined;
  const box = boxOf(cell);
  let body = cell;
  for (const around of upFrom(cell)) {
    if (around.matches('table, [role=grid], [role=treegrid], [role=table]') || (around.matches(ROWS) && body === cell))
      body = around;
    const isTable = (/** @type {Element} */ header) =>
      holds(body, header) ? !isInOtherRow(header, cell) : headsSeparately(header, body, around);
    const isOver = (/** @type {Element} */ header) =>
      overlapAcross(box, boxOf(header)) > Math.min(box.width, boxOf(header).width) / 2;
    const headers = around === body || body !== cell ? headersIn(around) : [];
    const over = headers.filter((header) => readingOrder(header, cell) < 0 && isOver(header) && isTable(header));
    if (over.length) return over.findLast((header) => textOf(header)) ?? over.at(-1);
    if (around.matches(DIALOGS) || (headers.length && around !== body)) break;
  }
  return undefined;
}

/**
 * A table inside a layout table's earlier row heads nothing in a later one.
 * @param {Element} header
 * @param {Element} cell
 */
function isInOtherRow(header, cell) {
  const table = nearest(header, 'table');
  return !!table && !holds(table, cell) && !!table.querySelector('td');
}

/**
 * @param {Element} header
 * @param {Element} body
 * @param {Element} around
 */
function headsSeparately(header, body, around) {
  const table = nearest(header, 'table, [role=rowgroup], [role=row]');
  const hasOwnRows =
    table && !holds(table, body) && [...table.querySelectorAll('tbody td')].some((cell) => textOf(cell));
  const gap = boxOf(body).top - boxOf(table ?? header).bottom;
  return (
    !hasOwnRows &&
    (gap < 60 ||
      holds(nearest(header, 'table, [role=grid], [role=treegrid], [role=table]') ?? header, body) ||
      around === parentOf(body))
  );
}

/** @param {Element} header */
export function headerNames(header) {
  return [
    shownText(header, (element) => element.matches(FIELDS)),
    header.getAttribute('aria-label') ?? '',
    header.getAttribute('abbr') ?? '',
  ];
}

/**
 * The cells of those rows, or of every row, under a header.
 * @param {Element} header
 * @param {Element[] | undefined} rows
 */
export function cellsUnder(header, rows) {
  const around = upFrom(header).find((at) =>
    inside(at, CELLS).some((cell) => !cell.matches(COLUMN_HEADERS) && readingOrder(header, cell) < 0),
  );
  const cells = (rows ?? (around ? [around] : [])).flatMap((row) => inside(row, CELLS));
  const isInColumn = (/** @type {Element} */ cell) => overlapAcross(boxOf(cell), boxOf(header)) > boxOf(cell).width / 2;
  const under = cells.filter((cell) => isInColumn(cell) && isShown(cell) && headerOver(cell) === header);
  return under.filter((cell) => !under.includes(nearest(parentOf(cell), CELLS) ?? header));
}
