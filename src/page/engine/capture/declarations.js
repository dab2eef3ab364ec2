// What an element's tag, attributes and classes declare about it.

import { CELLS, CONTROLS, READOUTS, ROWS } from '../data/selectors.js';
import { perMarkup } from '../dom/memo.js';
import { isShown, styleOf } from '../dom/sight.js';
import { referredTo } from '../dom/references.js';
import { nearest } from '../dom/tree.js';
import { drawnTooltipsOf, nativeName, spokenText } from '../model/names.js';
import { pictureOfTick } from '../model/states.js';
import { distinct } from './controls.js';
import { iconOf, marksOfLooks, toneOfBox } from './looks.js';
import { marksOfMarkup } from './marks.js';
import { readMarkup } from './severity.js';
import { isReferredTo, tiesOf } from './ties.js';
/** @import { Marking, Piece, Role } from '../api/bridge.js' */

const namesInMarkup = perMarkup(readMarkup);
/** An address that ends in a record's number. */
const RECORD_ADDRESS = /(\/|[?&]\w*id=)(\d+|[\da-f-]{16,})\/?([?#&]|$)/i;

/** @type {Record<string, Role>} */
const ROLE_OF_ROLE = Object.assign(Object.create(null), {
  grid: 'grid',
  treegrid: 'grid',
  table: 'grid',
  row: 'row',
  cell: 'cell',
  gridcell: 'cell',
  rowheader: 'cell',
  columnheader: 'columnHeader',
  dialog: 'region',
  alertdialog: 'region',
  tabpanel: 'region',
  heading: 'heading',
  progressbar: 'progress',
});
/** @type {Record<string, Role>} */
const ROLE_OF_TAG = Object.assign(Object.create(null), {
  table: 'table',
  caption: 'caption',
  figcaption: 'heading',
  tr: 'row',
  td: 'cell',
  th: 'header',
  dialog: 'region',
  canvas: 'embedded',
  iframe: 'embedded',
  frame: 'embedded',
  progress: 'progress',
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'legend'].map((tag) => [tag, 'heading'])),
  label: 'label',
});

/**
 * @param {Element} element
 * @returns {Role | undefined}
 */
export function roleOf(element) {
  const role = ROLE_OF_ROLE[element.getAttribute('role') ?? ''] ?? ROLE_OF_TAG[element.localName];
  const headsRow = role === 'header' && element.getAttribute('scope') === 'row';
  return headsRow ? 'cell' : role;
}

/**
 * None if it declares nothing, and draws nothing of its own.
 * @param {Element} element
 * @param {boolean} isField
 * @returns {Partial<Piece> | undefined}
 */
export function declarationsOf(element, isField) {
  const role = roleOf(element);
  const { severity, marks: named } = namesInMarkup(element);
  const marks = [
    ...marksOfPlace(element, role),
    ...marksOfMarkup(element),
    ...named,
    ...marksOfLooks(element, isField),
  ];
  const signs = { severity, tone: toneOfBox(element), ...iconOf(element) };
  const level = role === 'heading' ? levelOf(element) : undefined;
  const ties = tiesOf(element);
  if (!element.hasAttributes())
    return role || marks.length || ties || severity
      ? { role, level, marks: some(marks), names: namesOf(element), ...signs, ...ties }
      : undefined;
  if (RECORD_ADDRESS.test(element.getAttribute('href') ?? '') && !element.matches('[role=button], [data-method]'))
    marks.push('leadsToRecord');
  const [names, title] = [namesOf(element), element.getAttribute('title')];
  const tips = distinct(drawnTooltipsOf(element));
  const isNamed = !!(names || title || tips) && (isField || isShown(element));
  if (isNamed && element.localName.includes('-')) marks.push('component');
  if (isNamed && pictureOfTick(element)) marks.push('tick');
  if (!role && !marks.length && !isNamed && !ties && !severity && !signs.icon && !isReferredTo(element))
    return undefined;
  const number = (/** @type {string} */ name) => {
    const value = role && Number(element.getAttribute(name));
    return value && Number.isInteger(value) && value > 0 && value < 2 ** 31 ? value : undefined;
  };
  return {
    role,
    level,
    marks: some(marks),
    names: isNamed ? names : undefined,
    tooltip: isNamed && title ? title.toWellFormed() : undefined,
    tips: isNamed ? tips : undefined,
    rowIndex: number('aria-rowindex'),
    columnIndex: number('aria-colindex'),
    rowCount: number('aria-rowcount'),
    columnCount: number('aria-colcount'),
    ...signs,
    ...ties,
  };
}

/** @param {Element} heading */
function levelOf(heading) {
  const level = Number(heading.ariaLevel ?? /^h(\d)$/.exec(heading.localName)?.[1]);
  return Number.isInteger(level) && level > 0 && level < 10 ? level : undefined;
}

/**
 * @template T
 * @param {T[]} list
 */
function some(list) {
  return list.length ? list : undefined;
}

/**
 * @param {Element} element
 * @param {Role | undefined} role
 * @returns {Marking[]}
 */
function marksOfPlace(element, role) {
  const group = role === 'row' ? element.parentElement?.localName : undefined;
  if (group === 'thead' || group === 'tfoot') return [group === 'thead' ? 'inHead' : 'inFoot'];
  if (role === 'row' && styleOf(element).position === 'sticky') return ['pinned'];
  if (role !== 'table' && role !== 'grid') return [];
  // Some applications draw their main menu as a table.
  /** @type {Marking[]} */
  const marks = nearest(element, 'nav, [role=navigation], [role=menu]') ? ['layout'] : [];
  const { tHead, tBodies } = /** @type {Partial<HTMLTableElement>} */ (element);
  return tHead && tBodies?.length ? [...marks, 'hasBody'] : marks;
}

/**
 * @param {Element} element
 */
function namesOf(element) {
  const isPart =
    element.hasAttribute('aria-labelledby') && !element.matches(`${CONTROLS}, ${READOUTS}, ${CELLS}, ${ROWS}`);
  const sources = isPart ? referredTo(element, 'aria-labelledby') : [];
  const caption = element instanceof HTMLTableElement ? element.caption : null;
  const names = [
    caption && !isShown(caption) ? caption.textContent : '',
    element.localName === 'svg' ? nativeName(element) : '',
    sources.map((source) => spokenText(source, element, true)).join(' '),
    ...['alt', 'aria-label', 'summary', 'abbr'].map((name) => element.getAttribute(name)),
  ];
  return distinct(names.map((name) => name ?? ''));
}
