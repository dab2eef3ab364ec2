// A control that a step has found and is using.

import { boxOf } from '../dom/sight.js';
import { faceOf } from '../model/faces.js';
/** @import { Match } from '../find/find.js' */

/**
 * @typedef {object} Notes what one step remembers, even if the page redraws its control
 * @property {Set<Node>} shownBefore what was there before its field was used
 * @property {string} valueBefore
 * @property {string[]} otherOptions the texts of those that were offered beside the one that was clicked
 * @property {string} typed what the field held when its option was clicked
 *
 * @typedef {Match & { place: DOMRect, notes: Notes }} Held `place` is where it last was, in case it is redrawn
 */

/** @returns {Notes} */
export function newNotes() {
  return { shownBefore: new Set(), valueBefore: '', typed: '', otherOptions: [] };
}

/**
 * @param {Match} match
 * @param {Notes} notes
 * @returns {Held}
 */
export function hold(match, notes) {
  return { ...match, place: boxOf(faceOf(match.element) ?? match.element), notes };
}
