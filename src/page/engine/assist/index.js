// The bundle of the banner and the recorder. What it exports is the global `clockworkAssist` of our isolated world.

import { catching, leaveEntered } from './catch.js';
import { attend, attendedVersion, stopAttending } from './mode.js';
import { outline } from './outline.js';
import { labelsToPick, pickListed } from './pointing.js';
import { peek, titlesOverFrame } from './proof.js';
/** @import { AssistCalls } from './bridge.js' */

export { banner } from './banner.js';

/** `assist/bridge.rs` declares them. @type {AssistCalls} */
const calls = {
  attendedVersion: () => attendedVersion,
  attend,
  stopAttending,
  leaveEntered,
  peek,
  titlesOverFrame,
  labelsToPick,
  pickListed: (number, text) => pickListed(number, text, catching),
  clearOutline: () => outline(undefined),
};

/**
 * @param {keyof AssistCalls} name
 * @param {unknown[]} given
 */
export function call(name, given) {
  return Reflect.apply(calls[name], undefined, given);
}
