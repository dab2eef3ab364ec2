// The bundle of the banner and the recorder. What it exports is the global `clockworkAssist` of our isolated world.

import { assistModeVersion, endAssistMode, setAssistMode } from './assist-mode.js';
import { leaveEntered } from './catch.js';
import { outline, outlinePart } from './outline.js';
import { forgetRivals, numberRivals } from './rivals.js';
import { sightings } from './spinners.js';
/** @import { AssistCalls } from './bridge.js' */

export { banner } from './banner.js';

/** For tests, which must not wait for time. */
export const countSightings = () => sightings.size;

/** `assist/bridge.rs` declares them. @type {AssistCalls} */
const calls = {
  assistModeVersion: () => assistModeVersion,
  setAssistMode,
  endAssistMode,
  leaveEntered,
  numberRivals,
  forgetRivals,
  outlinePart,
  clearOutline: () => outline(undefined),
};

/**
 * @param {keyof AssistCalls} name
 * @param {unknown[]} given
 */
export function call(name, given) {
  return Reflect.apply(calls[name], undefined, given);
}
