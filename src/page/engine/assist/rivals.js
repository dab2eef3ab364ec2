// Numbers the controls that a label leads to equally well, so that a person can say which is meant.

import { markerAt, showMarkers } from './overlay.js';
import { beginLook, boxOfMatch, matchOf } from '../api/parts.js';
/** @import { Match } from '../act/held.js' */
/** @import { Part, Point } from '../api/bridge.js' */

/** The usual height of the banner. */
const UNDER_THE_BANNER = 230;

/** @type {(Match | undefined)[]} */
let numberedRivals = [];

/** @param {Match | undefined} match */
const boxOfRival = (match) => (match?.element.isConnected ? boxOfMatch(match) : undefined);

/**
 * Returns whether the banner's usual place hides one.
 * @param {Part[]} rivals
 * @param {number} first the number that this document's begin with
 */
export function numberRivals(rivals, first) {
  beginLook();
  forgetRivals();
  numberedRivals = rivals.map(matchOf);
  if (rivals.length)
    showMarkers(numberedRivals.map((match, at) => ({ tag: String(first + at), box: () => boxOfRival(match) })));
  return numberedRivals.some((match) => (boxOfRival(match)?.top ?? Infinity) < UNDER_THE_BANNER);
}

/** @param {Point} point */
export function rivalAt(point) {
  return numberedRivals[markerAt(point) ?? -1];
}

export function forgetRivals() {
  if (numberedRivals.length) showMarkers([]);
  numberedRivals = [];
}
