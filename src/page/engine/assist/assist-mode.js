// Turns the banner and the catching on and off in one document, as the engine says.

import { drawBanner, handleBannerEvent, raiseBanner, removeBanner } from './banner.js';
import { catchEvent, setCatching, stopCatching, takeBackPasswords } from './catch.js';
import { tell } from './messages.js';
import { outline } from './outline.js';
import { drawMarkers } from './overlay.js';
import { changesSoFar, heldBy, listenToPerson } from '../api/parts.js';
import { forgetRivals } from './rivals.js';
import { lookForSpinners, stopWatchingForSpinners, watchForSpinners } from './spinners.js';
import { followSpinner, setLesson } from './teaching.js';
/** @import { Handle } from '../api/bridge.js' */
/** @import { Catching, View } from './bridge.js' */

/** Which of the engine's states this document has. */
export let assistModeVersion = -1;
/** @type {number | undefined} */
let upkeep;

/**
 * @param {number} version
 * @param {Catching | null} what
 * @param {View | null} view for a window's top document
 * @param {Handle | null} openList a field whose list the engine left open, for want of an option
 */
export function setAssistMode(version, what, view, openList) {
  assistModeVersion = version;
  setCatching(what ?? undefined, openList ? heldBy(openList) : undefined);
  setLesson(what?.lesson ?? undefined);
  if (what) watchForSpinners();
  if (view) drawBanner(view);
  listenToPerson((event) => {
    if (event instanceof KeyboardEvent && event.key === 'F8') {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.type === 'keydown' && !event.repeat) tell({ type: 'pressed', button: 'first' });
    } else if (!handleBannerEvent(event)) catchEvent(event);
  });
  let [seen, ticks] = [changesSoFar(), 0];
  upkeep ??= setInterval(() => {
    raiseBanner();
    lookForSpinners();
    followSpinner();
    takeBackPasswords();
    drawMarkers();
    ticks += 1;
    if (ticks % 8 || seen === changesSoFar()) return;
    seen = changesSoFar();
    tell({ type: 'changed' });
  }, 125);
}

export function endAssistMode() {
  clearInterval(upkeep);
  upkeep = undefined;
  assistModeVersion = -1;
  removeBanner();
  outline(undefined);
  stopCatching();
  setLesson(undefined);
  forgetRivals();
  stopWatchingForSpinners();
  listenToPerson(undefined);
}
