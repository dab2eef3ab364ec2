// Which controls belong to the application's records, and so come and go with its data.

import { CELLS, COLUMN_HEADERS, FIELDS, LIST_ITEMS, ROWS, TABLES, withRole } from '../data/selectors.js';
import { markupWords } from '../dom/markup-words.js';
import { perLook } from '../dom/memo.js';
import { isPainted } from '../dom/sight.js';
import { everywhere, nearest, parentOf, upFrom } from '../dom/tree.js';
import { headerOver, isColumnHeader } from './columns.js';

const RECORD_ID = /^(-?\d+|[\da-f-]{16,})$/i;
/** An address that ends in a record's number. */
const RECORD_ADDRESS = /(\/|[?&]\w*id=)(\d+|[\da-f-]{16,})\/?([?#&]|$)/i;
const NAVIGATION = `nav, ${withRole('navigation menubar menu toolbar tablist')}`;
const NAVIGATION_WORDS = / (menu|menubar|nav|navbar|toolbar|tabs|actions|contextual|buttons|btn|button) /;
const PAGING_WORDS = / (breadcrumbs?|pagination|pager|paginator|paging|recent|recents|favou?rites) /;
/** How far above a control its markup is read. */
const NEAR = 5;

/** @type {(element: Element) => string} */
const wordsOf = perLook((element) => `${markupWords(element)}${element.ariaLabel?.toLowerCase() ?? ''} `);

/**
 * Whether its rows are records. Another table only lays out a form.
 * @type {(table: Element) => boolean}
 */
export const holdsRecords = perLook((table) => {
  if (table.matches(withRole('grid treegrid table'))) return true;
  const first = table.querySelector(CELLS);
  if (!first) return false;
  if (table instanceof HTMLTableElement && repeatsItsRows(table)) return true;
  if (first.matches(COLUMN_HEADERS) && isColumnHeader(first) && nearest(first, TABLES) === table)
    return (
      first.matches('thead *, [scope=col]') || !first.parentElement?.querySelector('td :is(input, select, textarea)')
    );
  return !!(/** @type {HTMLTableElement} */ (table).tHead) || !!headerOver(first);
});

/**
 * A list with no headers: several rows of three cells or more, and no labels.
 * @param {HTMLTableElement} table
 */
function repeatsItsRows({ rows }) {
  const first = [0, 1, 2].map((at) => rows.item(at));
  const cells = first[0]?.cells.length ?? 0;
  return (
    cells > 2 && first.every((row) => row?.cells.length === cells && !row.querySelector(`label, table, ${FIELDS}`))
  );
}

/**
 * Some applications draw their main menu as a table, with a row for each entry.
 * @param {Element} table
 */
export function isMenuOfRows(table) {
  return isPainted(table) && !!nearest(table, `nav, ${withRole('navigation menu')}`);
}

/** @type {(element: Element) => boolean} */
export const isInRecords = perLook((element) => {
  if (element.matches(TABLES) && holdsRecords(element)) return true;
  const parent = parentOf(element);
  return !!parent && isInRecords(parent);
});

/**
 * Whether choices are stored by the numbers of records. Some frameworks number any list from 0, which tells nothing.
 * @param {{ value: string, label: string }[]} choices
 */
export function areRecords(choices) {
  const numbered = choices.filter(({ value, label }) => RECORD_ID.test(value) && parseFloat(label) !== Number(value));
  const isCounted =
    choices.every(({ value }, at) => value === String(at)) || numbered.every(({ value }, at) => value === String(at));
  return !isCounted;
}

/** @type {(name: string) => boolean} */
const isSetOfRecords = perLook((name) => {
  const boxes = /** @type {HTMLInputElement[]} */ (everywhere('input[type=checkbox], input[type=radio]'));
  const set = boxes.filter((box) => box.name === name).map(({ value }) => ({ value, label: '' }));
  const isYesOrNo = set.every(({ value }) => /^[01]$/.test(value));
  return (name.endsWith('[]') || !isYesOrNo) && areRecords(set);
});

/**
 * A link to one record, a tick for one, or a way through pages of them.
 * @param {Element} control
 */
export function standsForRecord(control) {
  if (control instanceof HTMLInputElement && /checkbox|radio/.test(control.type))
    return !!control.name && isSetOfRecords(control.name);
  const isAction = control.matches('[role=button], [data-method]');
  if (!isAction && RECORD_ADDRESS.test(control.getAttribute('href') ?? '')) return true;
  return upFrom(control)
    .take(NEAR)
    .some((at) => PAGING_WORDS.test(wordsOf(at)));
}

/**
 * Whether its words may be a record's name: a link in the page's text, a tab that can be closed, or a list's item.
 * @param {Element} control
 * @param {string} kind
 */
export function mayNameRecord(control, kind) {
  if (kind === 'tab') return !!(nearest(control, 'li') ?? control).querySelector('button, [class*=close i]');
  if (control.matches('[role=treeitem]') || nearest(control, '[role=article], [role=feed], article')) return true;
  if (kind !== 'link') return kind === 'button' && !!nearest(control, LIST_ITEMS) && !isInNavigation(control);
  return !isInNavigation(control) || !!nearest(control, ROWS);
}

/** @param {Element} control */
function isInNavigation(control) {
  return (
    !!nearest(control, NAVIGATION) ||
    upFrom(control)
      .take(NEAR - 1)
      .some((at) => NAVIGATION_WORDS.test(`${wordsOf(at)}${at.id.replaceAll('-', ' ')} `))
  );
}
