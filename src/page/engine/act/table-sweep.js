// Gathers all the rows of one table, a screenful at a time, since a long table draws only some of them.

import { TABLE_WORDS } from '../data/table-words.js';
import { nextChange } from '../dom/changes.js';
import { listScroller } from '../dom/scrolling.js';
import { boxOf, isShown, windowBox } from '../dom/sight.js';
import { holds, inside, parentOf } from '../dom/tree.js';
import { HAS_WORDS } from '../dom/words.js';
import { signOfOtherPages } from '../model/pagers.js';
import { phrasesIn } from '../model/phrases.js';
import { kindsOf, plainKindOf } from '../model/row-kinds.js';
import { drawnRowsOf } from '../model/table-rows.js';
import { hasHeaders, rowElementsOf } from '../model/tables.js';
/** @import { Doubt } from '../api/bridge.js' */
/** @import { DrawnRow } from '../model/table-rows.js' */
/** @import { Table } from '../model/tables.js' */

/**
 * @typedef {DrawnRow & { offset: number }} SweptRow `offset` is its distance from the top of all that scrolls
 *
 * @typedef {object} Sweep
 * @property {Table} table as it was last drawn
 * @property {SweptRow[]} rows
 * @property {Element} scroller
 * @property {number} startedAt where the scroller was
 * @property {'new' | 'under way' | 'may grow' | 'done'} stage
 * @property {number} height of all that scrolls, when its end was last reached
 * @property {Doubt} [doubt]
 */

export const MOST_ROWS = 5000;
/** Scrolled to its end, a table leaves no more than this blank under its last row. In pixels. */
const TALLEST_BLANK = 160;
const LONGEST_SILENT_FETCH = 1500;

/** @param {Element} scroller */
const viewOf = (scroller) => (scroller === document.scrollingElement ? windowBox() : boxOf(scroller));

/** @param {Table} table */
function scrollerOfRows(table) {
  const rows = rowElementsOf(table);
  const list = rows.length ? parentOf(rows[rows.length >> 1]) : table.body;
  return (list && listScroller(list)) ?? document.scrollingElement ?? document.documentElement;
}

/**
 * @param {Table} table
 * @returns {Sweep}
 */
export function newSweep(table) {
  const scroller = scrollerOfRows(table);
  return { table, rows: [], scroller, startedAt: scroller.scrollTop, height: scroller.scrollHeight, stage: 'new' };
}

/**
 * @param {Sweep} sweep
 * @param {DrawnRow} row
 */
export function offsetOf({ scroller }, row) {
  return row.top - viewOf(scroller).top + scroller.scrollTop;
}

/**
 * Whether it moved.
 * @param {Element} scroller
 * @param {number} top
 */
export function scrollTo(scroller, top) {
  const before = scroller.scrollTop;
  scroller.scrollTo({ top, behavior: 'instant' });
  return Math.abs(scroller.scrollTop - before) >= 1;
}

/** Whether the scroller moves more of the page than the table. @param {Sweep} sweep */
const scrollsPage = ({ scroller, table }) => scroller !== table.root && holds(scroller, table.root);

/** @param {Sweep} sweep */
function isTooLong(sweep) {
  const { table, scroller } = sweep;
  const rows = rowElementsOf(table);
  const room = scrollsPage(sweep) ? boxOf(table.root).height : scroller.scrollHeight;
  const tallest = Math.max(
    ...rows
      .slice(0, 50)
      .filter((row) => row.textContent.trim())
      .map((row) => boxOf(row).height),
  );
  const siblings = rows.length && (parentOf(rows[rows.length >> 1])?.childElementCount ?? 0);
  return Math.max(sweep.rows.length, siblings - 2, tallest > 0 ? room / tallest / 1.1 : 0) > MOST_ROWS;
}

/**
 * A row at the edge of the view may have only some of its cells drawn.
 * @param {DrawnRow} one
 * @param {DrawnRow} other
 */
function readAlike(one, other) {
  return one.cells.every(({ text }, at) => !text || !other.cells[at].text || text === other.cells[at].text);
}

/**
 * @param {SweptRow | undefined} before
 * @param {SweptRow} now
 */
function fuller(before, now) {
  return before && before.texts.length > now.texts.length ? before : now;
}

/**
 * Adds the drawn rows to those read before. False if they do not join up with them.
 * @param {Sweep} sweep
 * @param {SweptRow[]} drawn
 */
function join(sweep, drawn) {
  const known = sweep.rows;
  if (!known.length || !drawn.length) return (known.push(...drawn), true);
  const indexes = new Set(drawn.map(({ index }) => index));
  if (!indexes.has(undefined) && indexes.size === drawn.length) {
    const byIndex = new Map(known.map((row) => [row.index, row]));
    if (drawn.some((row) => !readAlike(byIndex.get(row.index) ?? row, row))) return false;
    for (const row of drawn) byIndex.set(row.index, fuller(byIndex.get(row.index), row));
    sweep.rows = [...byIndex.values()].sort((one, other) => (one.index ?? 0) - (other.index ?? 0));
    return true;
  }
  const fitsAt = (/** @type {number} */ start) =>
    drawn.every((row, at) => start + at >= known.length || readAlike(known[start + at], row));
  const starts = [...known.keys()].filter(fitsAt);
  // Rows that read alike are told apart by their place.
  const isSure =
    starts.length === 1 &&
    drawn.some((row, at) => row.texts.length && known[starts[0] + at]?.texts.join() === row.texts.join());
  const start = isSure
    ? starts[0]
    : starts.find((at) => Math.abs(known[at].offset - drawn[0].offset) < drawn[0].height / 2);
  if (start === undefined) return false;
  known.splice(start, drawn.length, ...drawn.map((row, at) => fuller(known[start + at], row)));
  return true;
}

/**
 * Reads what is drawn, and scrolls on. The page must come to rest before the next turn.
 * @param {Sweep} sweep
 */
export function turn(sweep) {
  const { table, scroller } = sweep;
  const finish = (/** @type {Doubt | undefined} */ doubt) => void Object.assign(sweep, { stage: 'done', doubt });
  if (isTooLong(sweep)) return finish({ why: 'tooLong', detail: String(MOST_ROWS) });
  const [view, box] = [viewOf(scroller), boxOf(table.root)];
  if (sweep.stage === 'new') {
    sweep.stage = 'under way';
    const top = scrollsPage(sweep) ? scroller.scrollTop + Math.min(0, box.top - view.top) : 0;
    if (scrollTo(scroller, top)) return;
  }
  const all = drawnRowsOf(table);
  const drawn = all
    .filter((row) => !row.isPinned && !plainKindOf(row))
    .map((row) => ({ ...row, offset: offsetOf(sweep, row) }));
  if (!join(sweep, drawn)) return finish({ why: 'changed' });
  // A grid keeps the row that has the focus drawn, however far away it is.
  const end = drawn.find(
    (row, at) =>
      row.top + row.height > view.top && (drawn[at + 1]?.top ?? Infinity) > row.top + row.height + view.height,
  );
  const stride = Math.max(scroller.clientHeight * 0.7, (end?.top ?? 0) - view.top - scroller.clientHeight * 0.3);
  const left = scrollsPage(sweep)
    ? box.bottom - view.bottom + (box.bottom > view.bottom ? TALLEST_BLANK : 0)
    : Infinity;
  if (left > 0 && scrollTo(scroller, scroller.scrollTop + Math.min(stride, left))) return;
  const hasGrown = scroller.scrollHeight > sweep.height + TALLEST_BLANK;
  if (hasGrown) return void Object.assign(sweep, { stage: 'may grow', height: scroller.scrollHeight });
  sweep.rows.push(
    ...all
      .filter((row) => row.isPinned && !plainKindOf(row))
      .map((row) => ({ ...row, offset: sweep.scroller.scrollTop })),
  );
  finish(doubtAtEnd(sweep, all));
}

/**
 * A table that has fetched rows as it was scrolled may be fetching more, with no sign of it.
 * @param {Sweep} sweep
 */
export async function awaitGrowth(sweep) {
  const until = performance.now() + LONGEST_SILENT_FETCH;
  while (performance.now() < until && sweep.scroller.scrollHeight === sweep.height) await nextChange(100);
  sweep.stage = 'under way';
}

/**
 * Why the rows that were gathered may not be all that the table has.
 * @param {Sweep} sweep
 * @param {DrawnRow[]} drawn
 * @returns {Doubt | undefined}
 */
function doubtAtEnd(sweep, drawn) {
  const { table, rows, scroller } = sweep;
  const kinds = kindsOf(rows, hasHeaders(table));
  const ofKind = (/** @type {string} */ kind) => drawn.find((row) => plainKindOf(row) === kind);
  const inRows = new Set([...table.headerRows, ...drawn.flatMap(({ parts }) => parts)]);
  const notes = rows.length
    ? []
    : phrasesIn(table.body).filter(
        ({ element, text }) =>
          HAS_WORDS.test(text) && !element.closest('caption') && ![...inRows].some((row) => holds(row, element)),
      );
  const isBusy = [table.root, ...inside(table.root, '[aria-busy=true], [role=progressbar]:not([aria-valuenow])')].some(
    (part) =>
      part.matches('[aria-busy=true], [role=progressbar]') &&
      isShown(part) &&
      !drawn.some(({ parts, texts }) => texts.length > 1 && holds(parts[0], part)),
  );
  const bottom = Math.max(...drawn.map((row) => row.top + row.height));
  const endsBlank = !scrollsPage(sweep) && scroller.scrollTop > 0 && viewOf(scroller).bottom - bottom > TALLEST_BLANK;
  if (ofKind('loading') || isBusy || endsBlank || notes.some(({ text }) => TABLE_WORDS.loading.test(text)))
    return { why: 'loading' };

  const count = kinds.filter((kind) => kind !== 'other').length;
  const dataRows = new Set(drawn.filter((row) => !row.isFooter && !row.isBand).flatMap(({ parts }) => parts));
  const pager = ofKind('more')?.texts[0] ?? signOfOtherPages(table, dataRows, count);
  if (pager) return { why: 'pages', detail: pager };
  const headerLines = new Set(table.headerRows.map((row) => Math.round(boxOf(row).top))).size;
  const declared = Math.max(...[table.head, table.body].map((part) => Number(part.getAttribute('aria-rowcount'))));
  const seen = rows.length + headerLines + drawn.filter(plainKindOf).length;
  if (declared > seen && rows.length) return { why: 'fewer', detail: String(declared - (seen - count)) };
  const closed = rows.find((row) => row.isOpen === false);
  if (closed) return { why: 'closed', detail: closed.texts.join(' | ') };
  const isEmpty = notes.some(({ text }) => TABLE_WORDS.noRows.test(text) && !TABLE_WORDS.trouble.test(text));
  if (notes.length && !isEmpty) return { why: 'unread', detail: notes[0].text };
  return declared > seen + 1 && !isEmpty ? { why: 'loading' } : undefined;
}
