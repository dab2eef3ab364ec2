// Reads the tables that a step means from top to bottom, for a check or to choose a row.

import { nextDrawing } from '../dom/changes.js';
import { boxOf, windowBox } from '../dom/sight.js';
import { tablesMeant } from '../find/find.js';
import { chooseRows, noteCounted } from '../find/row-hints.js';
import { kindsOf } from '../model/row-kinds.js';
import { nameOfTable } from '../model/table-names.js';
import { drawnRowsOf, forgetRowsRead } from '../model/table-rows.js';
import { columnsNamed, hasHeaders, shownTables } from '../model/tables.js';
import { outlineOf } from './aim.js';
import { awaitGrowth, newSweep, offsetOf, scrollTo, turn } from './table-sweep.js';
import { addStrip, placeOfLabel, scrollSideways, stripsOf } from './table-width.js';
/** @import { RowChoice, RowsChosen, Survey, TableRead } from '../api/bridge.js' */
/** @import { Query } from '../find/find.js' */
/** @import { DrawnRow } from '../model/table-rows.js' */
/** @import { Table } from '../model/tables.js' */
/** @import { Strips } from './table-width.js' */
/** @import { Sweep, SweptRow } from './table-sweep.js' */

/** Pinned columns cover a part of the view, so a strip is less than its width. */
const STRIP = 0.7;

/** @type {(Sweep & { strips?: Strips })[]} */
let sweeps = [];
let label = '';

/**
 * @param {Query} query
 * @returns {Survey}
 */
export function beginSurvey(query) {
  forgetRowsRead();
  sweeps = tablesMeant(query).map((table) => ({ ...newSweep(table), strips: stripsOf(table) }));
  label = query.label;
  return { meant: sweeps.length, names: shownTables().filter(hasHeaders).map(nameOfTable) };
}

/**
 * Begins the next strip of a wide grid, or after the last leaves the sweep with all its columns.
 * @param {Sweep} sweep
 * @param {Strips} strips
 */
function endStrip(sweep, strips) {
  const { scroller } = strips;
  // With all its cells blank, a strip seems to have no rows yet.
  if (/changed|tooLong/.test(sweep.doubt?.why ?? '') || (sweep.doubt?.why === 'loading' && sweep.rows.length)) return;
  if (!strips.columns.length || sweep.rows.length) strips.doubt = sweep.doubt;
  if (!addStrip(strips, sweep)) sweep.doubt = { why: 'changed' };
  else if (scrollSideways(strips, scroller.scrollLeft + scroller.clientWidth * STRIP))
    Object.assign(sweep, { stage: 'new', rows: [] });
  else
    Object.assign(sweep, {
      rows: strips.rows,
      doubt: strips.doubt,
      table: { ...sweep.table, columns: strips.columns },
    });
}

/** @param {Table} table */
const headersOf = ({ columns }) => columns.map(({ names }) => names[0]).join('\n');

/** Takes the next screenful. False when there is no more to read. */
export async function surveyMore() {
  for (const sweep of sweeps.filter(({ stage }) => stage !== 'done')) {
    const table = shownTables().find(({ head }) => head === sweep.table.head);
    const { strips } = sweep;
    const hasOtherColumns = !table || headersOf(table) !== headersOf(sweep.table);
    // A grid may draw the columns of a new strip late.
    if (strips && hasOtherColumns) Object.assign(sweep, { stage: 'new', rows: [] });
    if (!table || (sweep.stage !== 'new' && hasOtherColumns))
      Object.assign(sweep, { stage: 'done', doubt: { why: 'changed' } });
    else if (!(strips && !strips.columns.length && scrollSideways(strips, 0))) turn(Object.assign(sweep, { table }));
    if (strips && sweep.stage === 'done') endStrip(sweep, strips);
    if (sweep.stage === 'may grow') await awaitGrowth(sweep);
    if (sweep.stage !== 'done') return (await nextDrawing(), true);
  }
  return false;
}

/**
 * @param {Sweep} sweep
 * @param {string[]} wanted the columns that the step names
 * @returns {TableRead}
 */
function asRead({ table, rows, doubt }, wanted) {
  const kinds = kindsOf(rows, hasHeaders(table));
  return {
    columns: table.columns.map(({ names }) => names[0]),
    places: wanted.map((name) => columnsNamed(table.columns, name)),
    rows: rows.flatMap(({ cells, isOpen }, at) =>
      kinds[at] === 'other' ? [] : { cells, isUnsure: kinds[at] === 'unsure', hasOwnRows: !!isOpen },
    ),
    doubt: doubt ?? null,
  };
}

/** @param {string[]} columns */
export function surveyedTable(columns) {
  return sweeps.length === 1 ? asRead(sweeps[0], columns) : null;
}

/** Scrolls the table back, and brings it into the step's picture. */
export async function revealSurveyed() {
  const [sweep] = sweeps;
  if (!sweep?.table.root.isConnected) return null;
  scrollTo(sweep.scroller, sweep.startedAt);
  if (sweep.strips) scrollSideways(sweep.strips, sweep.strips.startedAt);
  const { root } = sweep.table;
  root.scrollIntoView({ block: root.clientHeight > innerHeight ? 'start' : 'nearest', behavior: 'instant' });
  await nextDrawing();
  const [{ left, top, right, bottom }, view] = [root.getBoundingClientRect(), windowBox()];
  return outlineOf({
    left: Math.max(left, 0),
    top: Math.max(top, 0),
    right: Math.min(right, view.right),
    bottom: Math.min(bottom, view.bottom),
  });
}

/**
 * Has the one row that the hints choose drawn again.
 * @param {Sweep & { strips?: Strips }} sweep
 * @param {SweptRow} row
 * @param {RowChoice} choice
 */
async function bringBack(sweep, row, choice) {
  const isAllDrawn =
    drawnRowsOf(sweep.table).filter(({ texts }) => texts.length).length >=
    sweep.rows.filter(({ texts }) => texts.length).length;
  const isIt = (/** @type {DrawnRow} */ other) =>
    row.index ? other.index === row.index : other.texts.join() === row.texts.join() || other.parts[0] === row.parts[0];
  const find = (/** @type {DrawnRow[]} */ drawn) => {
    const isInPlace = (/** @type {DrawnRow} */ other) => Math.abs(offsetOf(sweep, other) - row.offset) < row.height / 2;
    const alike = drawn.filter(isIt);
    const isOnlyOne = sweep.rows.filter((other) => other.texts.join() === row.texts.join()).length === 1;
    return alike.find(
      (other) => !!row.index || isInPlace(other) || (isOnlyOne && other.texts.join() === row.texts.join()),
    );
  };
  noteCounted(choice, sweep.table.root, !sweep.strips && (choice.number === null || isAllDrawn) ? undefined : find);
  if (sweep.strips) scrollSideways(sweep.strips, placeOfLabel(sweep.strips, row, label));
  const { scroller, startedAt } = sweep;
  const wasInView =
    row.offset >= startedAt && row.offset + boxOf(row.parts[0]).height <= startedAt + scroller.clientHeight;
  if (scrollTo(scroller, wasInView ? startedAt : row.offset - scroller.clientHeight / 2)) await nextDrawing();
}

/**
 * @param {RowChoice} choice
 * @returns {Promise<RowsChosen>}
 */
export async function chooseSurveyedRow(choice) {
  const found = sweeps.map((sweep) => {
    const { table, rows } = sweep;
    return { sweep, ...chooseRows(rows, kindsOf(rows, hasHeaders(table)), table.columns, choice) };
  });
  const chosen = found.flatMap(({ sweep, rows }) => rows.map((row) => ({ sweep, row })));
  if (chosen.length === 1) await bringBack(chosen[0].sweep, chosen[0].row, choice);
  const names = choice.cells.map(([name]) => name);
  return {
    rows: chosen.map(({ row }) => row.texts.join(' | ')),
    unsure: found.find(({ unsure }) => unsure)?.unsure?.texts.join(' | ') ?? null,
    tables: sweeps.map((sweep) => asRead(sweep, names)),
  };
}
