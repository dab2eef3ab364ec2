// A wide grid draws only the columns in view. It is read in strips, from left to right, which are then put together.

import { styleOf } from '../dom/sight.js';
import { inside } from '../dom/tree.js';
import { FIT, fitOf, wanting } from '../dom/words.js';
import { BLANK } from '../model/table-rows.js';
import { columnsNamed } from '../model/tables.js';
/** @import { Column, Table } from '../model/tables.js' */
/** @import { Sweep, SweptRow } from './table-sweep.js' */

/**
 * @typedef {object} Strips
 * @property {Element} scroller
 * @property {number} startedAt
 * @property {(Column & { number: number, seenAt: number })[]} columns those of all the strips so far
 * @property {SweptRow[]} rows
 * @property {Sweep['doubt']} [doubt]
 */

/**
 * None if all its columns are drawn.
 * @param {Table} table
 * @returns {Strips | undefined}
 */
export function stripsOf({ root, columns }) {
  const isNumbered = columns.every(({ cell, names }) => !names[0] || cell.hasAttribute('aria-colindex'));
  if (!isNumbered || Number(root.getAttribute('aria-colcount')) <= columns.length) return undefined;
  const scrolls = (/** @type {Element} */ at) =>
    at.scrollWidth > at.clientWidth + 4 && /auto|scroll/.test(styleOf(at).overflowX);
  // A bar of its own only follows the pane that has the rows.
  const panes = [root, ...inside(root, 'div:not([role=row] *)')].filter(scrolls);
  const scroller = panes.findLast((pane) => pane.querySelector('[role=gridcell]')) ?? panes.at(-1);
  return scroller && { scroller, startedAt: scroller.scrollLeft, columns: [], rows: [] };
}

/**
 * Whether it moved.
 * @param {Strips} strips
 * @param {number} left
 */
export function scrollSideways({ scroller }, left) {
  const before = scroller.scrollLeft;
  scroller.scrollTo({ left, behavior: 'instant' });
  return Math.abs(scroller.scrollLeft - before) >= 1;
}

/**
 * False if its rows have no numbers by which to join them to the earlier strips.
 * @param {Strips} strips
 * @param {Sweep} sweep
 */
export function addStrip(strips, { table, rows }) {
  const [own, known] = [rows, strips.rows].map((some) => new Map(some.map((row) => [row.index, row])));
  if (own.has(undefined) || own.size < rows.length) return false;
  // A row that is blank in one strip is missing from it.
  for (const row of rows.filter(({ index }) => !known.has(index)))
    strips.rows.push({ ...row, cells: strips.columns.map(() => BLANK), texts: [] });
  strips.rows.sort((one, other) => (one.index ?? 0) - (other.index ?? 0));
  for (const [at, column] of table.columns.entries()) {
    const number = Number(column.cell.getAttribute('aria-colindex'));
    if (!number || strips.columns.some((other) => other.number === number)) continue;
    strips.columns.push({ ...column, number, seenAt: strips.scroller.scrollLeft });
    for (const row of strips.rows) {
      const cell = own.get(row.index)?.cells[at] ?? BLANK;
      row.cells.push(cell);
      if (own.get(row.index)?.texts.includes(cell.text)) row.texts.push(cell.text);
    }
  }
  return true;
}

/**
 * Where to scroll so that a label is drawn, as a header or in the row.
 * @param {Strips} strips
 * @param {SweptRow} row
 * @param {string} label
 */
export function placeOfLabel({ columns, startedAt }, row, label) {
  const inRow = row.cells.findIndex(({ text, lines }) =>
    [text, ...lines].some((each) => fitOf(each, wanting(label)) < FIT.none),
  );
  return columns[columnsNamed(columns, label)[0] ?? inRow]?.seenAt ?? (label ? startedAt : 0);
}
