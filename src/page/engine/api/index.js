// The engine's bundle. What it exports is the global `clockwork` of our isolated world.

import { beginLook } from '../dom/look.js';
import { addMark } from '../widgets/marks.js';
import { calls } from './calls.js';
import { StaleHandle } from './handles.js';
/** @import { Calls } from './bridge.js' */

export { adoptFrame } from '../act/frames.js';
export { adoptRoot } from '../dom/tree.js';
export * as parts from './parts.js';

/**
 * @param {keyof Calls} name
 * @param {unknown[]} given
 */
export function call(name, given) {
  beginLook();
  try {
    return Reflect.apply(calls[name], undefined, given);
  } catch (error) {
    if (error instanceof StaleHandle) return 'clockwork: gone';
    throw error;
  }
}

/** For the script by which each document gets what a person has taught. */
export const learnMark = addMark;
