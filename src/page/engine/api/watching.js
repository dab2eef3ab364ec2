// Captures the page for the program, unless it has the page as it is already.
import { beginAction } from '../act/busy.js';
import { glimpses, isMessageComing } from '../act/glimpses.js';
import { browsersRefusal } from '../act/validity.js';
import { capture, stampNow } from '../capture/capture.js';
import { idleTime } from '../dom/changes.js';
import { askHook } from '../dom/hook.js';

/** @import { Sought, Stamp, Watched } from './bridge.js' */

/**
 * @param {Stamp} known
 * @param {boolean} isMarkupEnough it may have been scrolled, and its fields typed in
 */
export function isUnchanged(known, isMarkupEnough) {
  const { document, markup, events } = stampNow();
  return known.document === document && known.markup === markup && (isMarkupEnough || known.events === events);
}

/**
 * @param {Sought | null} sought
 * @param {Stamp | null} known
 */
export function captureUnless(sought, known) {
  return known && isUnchanged(known, false) ? null : JSON.stringify(capture(sought));
}

/**
 * @param {Sought} sought
 * @param {Stamp | null} known
 * @param {boolean} begins whatever comes next answers a new action
 * @returns {Watched}
 */
export function watch(sought, known, begins) {
  const watched = {
    snapshot: captureUnless(sought, known),
    glimpses: glimpses.splice(0),
    bubble: browsersRefusal(),
    mayAnswerLate: askHook('owed') || isMessageComing(),
    idleMs: idleTime(),
  };
  if (begins) beginAction();
  return watched;
}
