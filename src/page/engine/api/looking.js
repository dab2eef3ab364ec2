// The look-up as the program drives it: it looks in each frame, and gets a handle for the match that it wants.

import { busyNow } from '../act/busy.js';
import { PRESSABLES } from '../data/selectors.js';
import { edition } from '../dom/memo.js';
import { isMoving } from '../dom/motion.js';
import { expectShadows } from '../dom/tree.js';
import { findMatches, scopeOf } from '../find/find.js';
import { findInMenu, openerOf } from '../find/menus.js';
import { notePathEntry } from '../find/opened.js';
import { kindOf } from '../model/kinds.js';
import { phrasesIn } from '../model/phrases.js';
import { isSecret } from '../model/secrets.js';
import { isReadOnly } from '../model/states.js';
import { takesText } from '../widgets/native.js';
import { handleFor } from './handles.js';
/** @import { Handle, Matches, Offer, Traits } from './bridge.js' */
/** @import { Graded, Match, Query } from '../find/find.js' */

/** Rows that are being sorted all move at once, so the first ones tell. */
const MOST_WATCHED = 40;

let editionAtLastLook = 0;
/** Only the protocol can see a closed shadow root that the markup declares, and asking it is slow. */
let hasAskedForRoots = false;

/**
 * @param {Query} query
 * @param {number | null} position which match is wanted, if not the best
 * @param {number} step
 * @returns {Matches | null}
 */
export function look(query, position, step) {
  editionAtLastLook = edition;
  const found = query.inMenu ? findInMenu(query) : findMatches(query);
  // A shadow root that the markup declares arrives unannounced.
  if (!found) return (expectShadows(), null);
  const { matches, firstWay, rivals, rank, standing, partial } = found;
  const match = /** @type {Graded | undefined} */ (matches[position ?? rivals[0]]);
  if (match && (query.opensMenu || query.inMenu)) notePathEntry(match.element, !query.inMenu);
  const rung = match?.way.rung ?? found.rung;
  const mayHideRoots =
    !hasAskedForRoots && (/^(title|placeholder)$/.test(rung) || !!document.querySelector(':not(:defined):empty'));
  hasAskedForRoots ||= mayHideRoots;
  return {
    count: matches.length,
    firstWay,
    grade: /** @type {Graded} */ (matches[0]).grade,
    rivals: rivals.length,
    rank,
    standing,
    rung,
    partial,
    mayHideRoots,
    isIndexUnsure: position !== null && found.isIndexUnsure(position),
    isRearranging: position !== null && matches.slice(0, MOST_WATCHED).some(({ element }) => isMoving(element)),
    wanted: traitsOf(match && query.opensMenu ? openerOf(match) : match, step),
  };
}

/** @param {number} longestTimer */
export function isAsLastLookedAt(longestTimer) {
  return !busyNow(longestTimer) && edition === editionAtLastLook;
}

/**
 * @param {Match | null | undefined} match
 * @param {number} step
 * @returns {Traits | null}
 */
export function traitsOf(match, step) {
  if (!match) return null;
  const { element } = match;
  return {
    handle: handleFor(match, step),
    kind: match.nodes ? 'text' : kindOf(element),
    hidesField: !!(match.isCell || match.hidesField),
    isNativeList: element instanceof HTMLSelectElement,
    inputType: element instanceof HTMLInputElement ? element.type : element.localName,
    takesText: takesText(element),
    isReadOnly: isReadOnly(element),
    isSecret: isSecret(element),
  };
}

/**
 * Buttons that a row shows only under the pointer need the pointer there first.
 * @param {Query} query
 * @param {number} step
 */
export function findRow(query, step) {
  const row = scopeOf(query).rows?.[0];
  const first = row && phrasesIn(row)[0];
  return traitsOf(first && { element: first.element, nodes: first.nodes }, step);
}

/** @param {Query} query */
export function isOnPage(query) {
  return !!findMatches(query)?.matches.some(({ element }) => element.matches(PRESSABLES));
}

/**
 * @param {Omit<Offer, 'option'> & { option: Match | undefined }} offer
 * @param {Handle} field
 * @returns {Offer}
 */
export function withOptionHandle({ option, ...offer }, { step }) {
  return { ...offer, option: option ? handleFor(option, step) : null };
}
