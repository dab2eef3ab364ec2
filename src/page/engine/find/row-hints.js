// The hints that choose a table's row by its columns, by a part of a cell, or by its position.

import { GRIDS } from '../data/selectors.js';
import { boxOf } from '../dom/sight.js';
import { nearest } from '../dom/tree.js';
import { asPageText, FIT, fitOf, fittest, hasWholeWords, wanting } from '../dom/words.js';
import { kindsOf } from '../model/row-kinds.js';
import { drawnRowsOf } from '../model/table-rows.js';
import { columnsNamed, hasHeaders } from '../model/tables.js';
/** @import { RowChoice, TableCell } from '../api/bridge.js' */
/** @import { Strategy } from './find.js' */
/** @import { RowKind, RowSigns } from '../model/row-kinds.js' */
/** @import { DrawnRow } from '../model/table-rows.js' */
/** @import { Column, Table } from '../model/tables.js' */

/**
 * The row that a reading of the whole table has chosen by its position. Rows that are drawn do not show their position.
 * @type {{ choice: string, root: Element, find: (rows: DrawnRow[], table: Table) => DrawnRow | undefined } | undefined}
 */
let counted;

/**
 * @param {RowChoice} choice
 * @param {Element} root
 * @param {((rows: DrawnRow[], table: Table) => DrawnRow | undefined) | undefined} find none if all the rows are drawn
 */
export function noteCounted(choice, root, find) {
  counted = find && { choice: JSON.stringify(choice), root, find };
}

/**
 * 1042 is not in 1042.50, nor in 7,1042.
 * @param {string} text
 * @param {string} words
 */
function holdsWords(text, words) {
  const joined = (/** @type {string} */ some) =>
    asPageText(some).replace(/(?<=\d)[.,](?=\d)/g, (mark) => (mark === '.' ? 'ᐧ' : 'ᐨ'));
  return hasWholeWords(joined(text), joined(words));
}

/**
 * @param {TableCell} cell
 * @param {string} value
 */
function fitOfCell({ text, also }, value) {
  if (!value.trim()) return text ? FIT.none : FIT.sameCase;
  return Math.min(...[text, ...also].map((each) => fitOf(each, wanting(value))));
}

/**
 * The rows that the hints allow. A row that may be a total is among them, so that it makes the choice unsure.
 * @template {RowSigns} Row
 * @param {Row[]} rows
 * @param {RowKind[]} kinds
 * @param {Column[]} columns
 * @param {RowChoice} choice
 * @returns {{ rows: Row[], unsure?: Row }} `unsure` may or may not be counted
 */
export function chooseRows(rows, kinds, columns, { cells, contains, number }) {
  let chosen = rows.filter((_, at) => kinds[at] === 'data' || kinds[at] === 'unsure');
  if (number !== null) {
    const counted = number === 'last' ? chosen.slice(-1) : chosen.slice(0, Number(number));
    const unsure = counted.find((row) => kinds[rows.indexOf(row)] === 'unsure');
    if (unsure) return { rows: [], unsure };
    chosen = number === 'last' ? counted : counted.slice(Number(number) - 1);
  }
  if (contains !== null) chosen = chosen.filter(({ texts }) => texts.some((text) => holdsWords(text, contains)));
  const places = cells.map(([name]) => columnsNamed(columns, name));
  if (places.some((found) => found.length !== 1)) return { rows: [] };
  const fit = (/** @type {Row} */ row) =>
    Math.max(FIT.sameCase, ...cells.map(([, value], at) => fitOfCell(row.cells[places[at][0]], value)));
  return { rows: fittest(chosen, fit).found };
}

/**
 * The elements of the one drawn row that the hints choose. None if they choose several.
 * @param {Table[]} tables
 * @param {RowChoice} choice
 */
export function drawnRowChosen(tables, choice) {
  const rows = tables.flatMap((table) => {
    const drawn = drawnRowsOf(table);
    if (counted?.choice === JSON.stringify(choice) && counted.root === table.root)
      return counted.find(drawn, table) ?? [];
    return chooseRows(drawn, kindsOf(drawn, hasHeaders(table)), table.columns, choice).rows;
  });
  return rows.length === 1 ? rows[0].parts : [];
}

/** The rows that the hints name, each once, however many parts it is drawn in. @type {Strategy} */
export const ROW_ITSELF = {
  rung: 'adjacent',
  run({ rows = [] }) {
    const isBeside = (/** @type {Element} */ one, /** @type {Element} */ other) =>
      one.parentNode !== other.parentNode &&
      Math.abs(boxOf(one).top - boxOf(other).top) < 2 &&
      nearest(one, GRIDS) === nearest(other, GRIDS) &&
      !!nearest(one, GRIDS);
    const first = rows.filter((row, at) => !rows.slice(0, at).some((other) => other === row || isBeside(row, other)));
    return { fit: FIT.sameCase, found: first.map((element) => ({ element })) };
  },
};
