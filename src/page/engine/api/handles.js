// Handles: how the program names a control that it has found. Each lasts until its step is over.

import { hold, newNotes } from '../act/held.js';
import { DOCUMENT_ID } from '../capture/elements.js';
/** @import { Held, Notes } from '../act/held.js' */
/** @import { Handle } from './bridge.js' */
/** @import { Match } from '../act/held.js' */

/** A wait of hours finds its control again at each look, and needs only the latest. */
const MOST_HANDLES = 10000;

/** @type {Map<number, { held: Held, step: number }>} */
const handles = new Map();
/** @type {Map<number, Notes>} */
const notesBySteps = new Map();
let handleCount = 0;

/** The handle is another document's, or its step is over. */
export class StaleHandle extends Error {}

/** The next step's look-up may come early, so only older steps are over. @param {number} step */
function freeBefore(step) {
  for (const [number, handle] of handles) if (handle.step < step - 1) handles.delete(number);
  for (const earlier of notesBySteps.keys()) if (earlier < step - 1) notesBySteps.delete(earlier);
}

/**
 * @param {Match} match
 * @param {number} step
 * @returns {Handle}
 */
export function handleFor(match, step) {
  if (!notesBySteps.has(step)) freeBefore(step);
  const notes = notesBySteps.get(step) ?? newNotes();
  notesBySteps.set(step, notes);
  handleCount += 1;
  handles.delete(handleCount - MOST_HANDLES);
  handles.set(handleCount, { held: hold(match, notes), step });
  return { document: DOCUMENT_ID, number: handleCount, step };
}

/** @param {Handle} handle */
export function heldBy({ document, number }) {
  return document === DOCUMENT_ID ? handles.get(number)?.held : undefined;
}

/**
 * Makes a call of a function that takes a held control first.
 * @template {unknown[]} Rest
 * @template Result
 * @param {(held: Held, ...rest: Rest) => Result} work
 * @returns {(handle: Handle, ...rest: Rest) => Result}
 */
export function byHandle(work) {
  return (handle, ...rest) => {
    const held = heldBy(handle);
    if (!held) throw new StaleHandle();
    return work(held, ...rest);
  };
}
