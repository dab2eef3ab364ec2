// The chain: which controls of this document a label leads to.

import { CONTROLS, FIELDS } from '../data/selectors.js';
import { barrierOver } from '../dom/layers.js';
import { scrollerOf } from '../dom/scrolling.js';
import { boxOf, onOneLine, overlapAcross, styleOf } from '../dom/sight.js';
import { holds, inside, parentOf, readingOrder, upFrom } from '../dom/tree.js';
import { wanting } from '../dom/words.js';
import { faceOf } from '../model/faces.js';
import { kindOf } from '../model/kinds.js';
import { isOfRow, rowsWith } from '../model/rows.js';
import { isInSection, sectionsTitled } from '../model/sections.js';
import { STRATEGIES } from './strategies.js';
/** @import { StepQuery, Want } from '../api/bridge.js' */
/** @import { Wanted } from '../dom/words.js' */
/** @import { Rung } from '../model/names.js' */

/**
 * @typedef {Pick<StepQuery, 'label' | 'want'> & Partial<StepQuery>} Query
 *
 * @typedef {object} Match
 * @property {Element} element
 * @property {Text[]} [nodes] the words themselves, where they are only a part of the element
 * @property {boolean} [isAfterColon] the words are a caption, a colon and the value
 * @property {boolean} [isForGroup] a radio button that stands for all those of its question
 * @property {boolean} [isCell] a table's cell, found by its column's header
 *
 * @typedef {object} Found
 * @property {Match[]} matches in reading order
 * @property {number} rank which of several frames' answers wins: the smallest
 * @property {Rung} rung
 * @property {boolean} partial
 *
 * @typedef {{ wanted: Wanted, admits: (element: Element) => boolean, rows?: Element[] }} Search
 * @typedef {{ fit: number, found: Match[] }} Fitting
 * @typedef {{ rung: Rung, run: (search: Search) => Fitting }} Strategy
 */

/**
 * Where the hints allow a match, or which of them names nothing on the page.
 * @param {Query} query
 * @returns {{ missing?: 'section' | 'row', rows?: Element[], contains: (element: Element) => boolean }}
 */
export function scopeOf({ label, section, row }) {
  const sections = section ? sectionsTitled(section) : undefined;
  const inSection = (/** @type {Element} */ element) =>
    !sections || sections.some((each) => isInSection(each, element));
  if (sections && !sections.length) return { missing: 'section', contains: () => false };
  const rows = row?.length ? rowsWith(row).filter(inSection) : undefined;
  if (rows && !rows.length) return { missing: 'row', contains: () => false };
  return {
    rows,
    contains: (element) => (rows ? rows.some((each) => isOfRow(element, each, label)) : inSection(element)),
  };
}

/**
 * @param {Query} query
 * @param {(element: Element) => boolean} [isUsable]
 * @returns {Found | undefined}
 */
export function findMatches(query, isUsable = (element) => !barrierOver(element)) {
  const { missing, rows, contains } = scopeOf(query);
  const admits = (/** @type {Element} */ element) => contains(element) && isUsable(element);
  // A whole label, on any rung, beats a part of one.
  for (const partial of missing ? [] : query.partial ? [false, true] : [false]) {
    const wanted = wanting(query.label, partial);
    for (const [position, { rung, run }] of STRATEGIES[query.want].entries()) {
      const { fit, found } = run({ wanted, admits, rows });
      const rank = (Number(partial) * 100 + position) * 10 + fit;
      if (found.length)
        return { matches: distinct(found.map((match) => resolved(match, query.want))), rank, rung, partial };
    }
  }
  return undefined;
}

/**
 * A cell or a value that holds one control stands for that control.
 * @param {Match} match
 * @param {Want} want
 * @returns {Match}
 */
function resolved(match, want) {
  if (match.nodes || kindOf(match.element) !== 'text') return match;
  const wantsField = want === 'read' || want === 'fill' || want === 'choose';
  const controls = inside(match.element, wantsField ? FIELDS : CONTROLS).filter(faceOf);
  const outermost = controls.filter((control) => !controls.some((other) => other !== control && holds(other, control)));
  return outermost.length === 1 && (wantsField || match.isCell) ? { element: outermost[0] } : match;
}

/**
 * A control and its own wrapper are one match, and the inner one does the work.
 * @param {Match[]} matches
 */
function distinct(matches) {
  const wrappers = new Set(matches.flatMap(({ element }) => [...upFrom(parentOf(element))]));
  const seen = new Set();
  const isNew = (/** @type {Match} */ { element, nodes }) =>
    !seen.has(nodes?.[0] ?? element) && !!seen.add(nodes?.[0] ?? element);
  const inner = matches.filter((match) => (match.nodes || !wrappers.has(match.element)) && isNew(match));
  // An open list bears its field's label.
  const fields = inner.filter(({ element }) => !element.matches('[role=listbox]'));
  return (fields.length ? fields : inner).sort(placeOrder);
}

/**
 * Sorts by screen position within a line or column, and otherwise by markup order.
 * @param {Match} one
 * @param {Match} other
 */
function placeOrder(one, other) {
  const inMarkup = readingOrder(one.nodes?.[0] ?? one.element, other.nodes?.[0] ?? other.element);
  const [first, second] = (inMarkup < 0 ? [one, other] : [other, one]).map(({ element }) => faceOf(element) ?? element);
  const [a, b] = [boxOf(first), boxOf(second)];
  const isBefore = styleOf(first).direction === 'rtl' ? b.left >= a.right : b.right <= a.left;
  const isReversed = onOneLine(a, b) ? isBefore : overlapAcross(a, b) > 0 && b.bottom <= a.top;
  return isReversed && scrollerOf(first) === scrollerOf(second) ? -inMarkup : inMarkup;
}
