// Scrolls the panes that a capture has found.

import { elementOf } from '../capture/elements.js';
import { nextChange, nextDrawing } from '../dom/changes.js';
import { listScroller, turnPage } from '../dom/scrolling.js';
import { scrollOf, windowBox, zoomOf } from '../dom/sight.js';
import { parentOf } from '../dom/tree.js';
import { outlineOf } from './aim.js';

/**
 * Whether it moved. The page has then drawn itself again.
 * @param {number} id
 * @param {number | null} left
 * @param {number | null} top
 */
export async function scrollPane(id, left, top) {
  const pane = elementOf(id);
  if (!pane) return false;
  const { scrollLeft, scrollTop } = pane;
  const own = (/** @type {number | null} */ length) => (length === null ? undefined : length / zoomOf(pane));
  pane.scrollTo({ left: own(left), top: own(top), behavior: 'instant' });
  const hasMoved = Math.abs(pane.scrollLeft - scrollLeft) + Math.abs(pane.scrollTop - scrollTop) >= 1;
  if (hasMoved) await nextDrawing();
  return hasMoved;
}

/**
 * Waits for all that scrolls in a pane to change its height.
 * @param {number} id
 * @param {number} height
 * @param {number} atMost milliseconds
 */
export async function awaitGrowth(id, height, atMost) {
  const until = performance.now() + atMost;
  const pane = elementOf(id);
  while (pane && performance.now() < until && Math.abs(scrollOf(pane).height - height) < 1) await nextChange(100);
}

/** Brings an element into the step's picture. @param {number} id */
export async function revealElement(id) {
  const element = elementOf(id);
  if (!element) return null;
  element.scrollIntoView({ block: element.clientHeight > innerHeight ? 'start' : 'nearest', behavior: 'instant' });
  await nextDrawing();
  const [{ left, top, right, bottom }, view] = [element.getBoundingClientRect(), windowBox()];
  return outlineOf({
    left: Math.max(left, 0),
    top: Math.max(top, 0),
    right: Math.min(right, view.right),
    bottom: Math.min(bottom, view.bottom),
  });
}

/**
 * Shows more of the lists that these records are in. Returns whether any moved.
 * @param {number[]} records
 * @param {boolean} fromTop
 */
export async function scrollRows(records, fromTop) {
  const lists = records.map(elementOf).map((record) => record && parentOf(record));
  const scrollers = new Set(lists.flatMap((list) => (list && listScroller(list)) ?? []));
  const moved = [...scrollers].filter((scroller) => turnPage(scroller, fromTop));
  if (moved.length) await nextDrawing();
  return moved.length > 0;
}
