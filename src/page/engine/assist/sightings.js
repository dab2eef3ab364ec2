// Hands the program the page as it is at the moment of a person's action, for it to name the control.

import { newId, tell } from './messages.js';
import { capture, partOf } from '../api/parts.js';
/** @import { Match } from '../act/held.js' */
/** @import { Want } from '../api/bridge.js' */

/**
 * Returns the name by which later reports refer to it.
 * @param {Match} match
 * @param {Want} want
 */
export function tellSighting(match, want) {
  const [sighting, snapshot] = [newId(), JSON.stringify(capture(null))];
  tell({ type: 'saw', sighting, snapshot, part: partOf(match), want });
  return sighting;
}
