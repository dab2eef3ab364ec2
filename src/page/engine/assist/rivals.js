// Numbers the controls that a label leads to equally well, so that a person can say which is meant.

import { titlesToHintBy } from './lasting-words.js';
import { markerAt, showMarkers } from './overlay.js';
import {
  beginLook,
  boxAround,
  boxOf,
  CONTROLS,
  faceOf,
  findMatches,
  kindOf,
  nearest,
  phrasesIn,
  rowAround,
} from './parts.js';
import { numberInList } from './pointing.js';
/** @import { Point } from '../api/bridge.js' */
/** @import { RivalsHere } from './bridge.js' */
/** @import { Match, Query } from '../find/find.js' */

/** The usual height of the banner. */
const UNDER_THE_BANNER = 230;

/** @type {Match[]} */
let numberedRivals = [];

/** @param {Match} match */
function boxOfRival({ element, nodes }) {
  if (!element.isConnected) return undefined;
  return nodes ? boxAround(nodes.map(boxOf)) : boxOf(faceOf(element) ?? element);
}

/**
 * @param {Query} query
 * @param {number} first the number that this document's begin with
 * @returns {RivalsHere}
 */
export function numberRivals(query, first) {
  beginLook();
  const found = findMatches(query);
  numberedRivals = found?.matches.filter((_, position) => found.rivals.includes(position)) ?? [];
  const rivals = numberedRivals.map((match) => {
    const row = rowAround(match.element);
    const inRow = row && phrasesIn(row).find(({ element }) => !nearest(element, CONTROLS))?.text;
    const section = inRow ? `the row with ${inRow.slice(0, 40)}` : (titlesToHintBy(match.element).lasting[0] ?? null);
    return { number: numberInList(match), text: query.label, kind: kindOf(match.element), section };
  });
  const isUnderBanner = numberedRivals.some((match) => (boxOfRival(match)?.top ?? Infinity) < UNDER_THE_BANNER);
  showMarkers(numberedRivals.map((match, at) => ({ tag: String(first + at), box: () => boxOfRival(match) })));
  return { rivals, isUnderBanner };
}

/** @param {Point} point */
export function rivalAt(point) {
  return numberedRivals[markerAt(point) ?? -1];
}

export function forgetRivals() {
  if (numberedRivals.length) showMarkers([]);
  numberedRivals = [];
}
