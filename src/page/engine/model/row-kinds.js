// Which rows of a table are data. This reads no page, so `row-kinds.test.js` can hold every kind of row against it.

import { TABLE_WORDS } from '../data/table-words.js';
/** @import { TableCell } from '../api/bridge.js' */

/**
 * @typedef {object} RowSigns
 * @property {TableCell[]} cells one for each column
 * @property {string[]} texts of the cells that have any
 * @property {boolean} [isFooter]
 * @property {boolean} [isMarkedTotal] by a class name
 * @property {boolean} [isPinned] it stays in place while the others scroll
 * @property {boolean} [isFilter]
 * @property {boolean} [mayBeFilter] it is the only row, and its search boxes are filled
 * @property {boolean} [isBand] its one cell lies across the table
 * @property {boolean} [spans] a cell lies under several headers
 * @property {boolean} [isBold]
 * @property {boolean} [hasControls]
 * @property {boolean} [isLoading]
 * @property {boolean} [isOpen] for one that has rows of its own
 *
 * @typedef {'data' | 'other' | 'unsure' | 'loading' | 'more'} RowKind
 *   `other` is surely no data, and `more` offers rows that are not shown.
 */

const hasLetters = (/** @type {string} */ text) => /\p{L}{2}/u.test(text.replace(/\b[A-Z]{3}\b/, ''));

/**
 * What a row is by itself, if that is plain.
 * @param {RowSigns} row
 * @returns {RowKind | undefined}
 */
export function plainKindOf(row) {
  const isNote = row.texts.length === 1 && (row.isBand || row.cells.length === 1);
  if (row.isFooter || row.isFilter) return 'other';
  if (
    row.isLoading ||
    (row.texts.length === 1 && TABLE_WORDS.loading.test(row.texts[0]) && (isNote || /(…|\.{3})$/.test(row.texts[0])))
  )
    return 'loading';
  if (
    row.texts.length === 1 &&
    (TABLE_WORDS.moreRows.test(row.texts[0]) || (isNote && TABLE_WORDS.more.test(row.texts[0])))
  )
    return 'more';
  return row.texts.length || row.hasControls ? undefined : 'other';
}

/**
 * @param {RowSigns[]} rows all of the table's
 * @param {boolean} hasHeaders
 * @returns {RowKind[]}
 */
export function kindsOf(rows, hasHeaders) {
  const rest = rows.filter((row) => !plainKindOf(row));
  const lines = rest.filter((row) => !row.isBand);
  const isLikeTotal = (/** @type {RowSigns} */ row) =>
    row.texts
      .filter(hasLetters)
      .slice(0, 1)
      .some((text) => TABLE_WORDS.likeTotal.test(text));
  const usual = lines.filter((row) => !isLikeTotal(row) && !row.isMarkedTotal && !row.spans);
  const columns = [...(rows[0]?.cells.keys() ?? [])];
  const counts = (/** @type {(text: string) => boolean} */ holds) =>
    columns.map((at) => usual.filter((row) => holds(row.cells[at].text)).length);
  const [filled, worded, numbered] = [counts(Boolean), counts(hasLetters), counts((text) => /\d/.test(text))];
  const [boldCount, usualRows] = [usual.filter((row) => row.isBold).length, new Set(usual)];
  const areAllMarked = lines.every((row) => row.isMarkedTotal);

  /** @type {(row: RowSigns) => RowKind} */
  const kindOf = (row) => {
    const others = usual.length - Number(usualRows.has(row));
    const says = row.texts.length === 1 ? row.texts[0] : '';
    const saysNone = TABLE_WORDS.noRows.test(says) && !TABLE_WORDS.trouble.test(says);
    if (rest.length === 1 && saysNone && (row.isBand || /\s/.test(says))) return 'other';
    if (row.isBand) return lines.length || row.isOpen === false ? 'other' : 'unsure';
    // Whether it leaves blank what all the others fill.
    const lacks = (/** @type {number[]} */ having) =>
      others > 0 && columns.some((at) => having[at] >= others && !row.cells[at].text);
    const standsOut = !!row.isBold && others > 0 && boldCount === Number(usualRows.has(row));
    const saysTotal = row.texts
      .filter(hasLetters)
      .slice(0, 1)
      .some((text) => TABLE_WORDS.total.test(text));
    const isLast = row === lines.at(-1);
    // A record with a blank cell has other words too, such as its status.
    const isOnlyFigures = row.texts.filter(hasLetters).length <= 1;
    if (row.isMarkedTotal && !areAllMarked)
      return isLikeTotal(row) || (isOnlyFigures && lacks(filled)) || row.spans ? 'other' : 'unsure';
    if (saysTotal)
      return standsOut || row.spans || row.isPinned || (isOnlyFigures && lacks(worded)) ? 'other' : 'unsure';
    if (isLikeTotal(row)) {
      if (standsOut && (row.spans || lacks(worded))) return 'other';
      if (standsOut || lacks(filled) || (isLast && isOnlyFigures)) return 'unsure';
    }
    if (row.spans || row.isPinned || row.mayBeFilter) return 'unsure';
    if (row.hasControls) return 'data';
    const isBareFigures = !row.texts.some(hasLetters) && lacks(worded);
    const isOddOne = (standsOut || row.isOpen !== undefined) && lacks(filled);
    const mayBeHeader =
      !hasHeaders &&
      row === lines[0] &&
      others > 0 &&
      !row.texts.some((text) => /\d/.test(text)) &&
      numbered.includes(others);
    const isLoneCaption = row.texts.length === 1 && columns.length > 2 && !!row.isBold && boldCount < usual.length;
    return isBareFigures || isOddOne || mayBeHeader || isLoneCaption ? 'unsure' : 'data';
  };
  return rows.map((row) => plainKindOf(row) ?? kindOf(row));
}
