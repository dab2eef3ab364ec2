// Where what a step used or read is, for its picture. An outline is given only for what can be seen in that place.

import { nextDrawing } from '../dom/changes.js';
import { barrierOver } from '../dom/layers.js';
import { beginLook } from '../dom/look.js';
import { scrollerOf } from '../dom/scrolling.js';
import { boxAround, boxOf, windowBox } from '../dom/sight.js';
import { hitAt, holds, parentOf, upFrom } from '../dom/tree.js';
import { visiblePartOf, widgetOf } from '../model/visible-parts.js';
import { labelsOf } from '../model/kinds.js';
import { boxOfMatch, outlineOf } from './aim.js';
import { matchOf } from './held.js';
/** @import { Held } from './held.js' */
/** @import { Part, RowName } from '../api/bridge.js' */
/** @import { Box } from '../dom/sight.js' */

/** A row goes by the words in this much of the start of those that name it. */
const ROW_START = 260;

/**
 * Whether the box is scrolled into view, with nothing laid over it.
 * @param {Box} box
 * @param {Element} element what is drawn there
 */
function isInSight(box, element) {
  const view = windowBox();
  const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
  const [width, height] = [Math.min(box.right, view.right) - left, Math.min(box.bottom, view.bottom) - top];
  const isEnough = width > 0 && height >= Math.min(box.bottom - box.top, view.height / 2) - 1;
  const own = [element, widgetOf(element), ...labelsOf(element)];
  const pane = boxOf(scrollerOf(element) ?? element);
  const isSeenAt = (/** @type {number} */ across) => {
    const [x, y] = [left + width * across, top + height / 2];
    const hit = hitAt(x, y);
    // What lets the pointer through leaves it to what is round it, but so does what its pane has cut off.
    const isInPane = x >= pane.left && x <= pane.right && y >= pane.top && y <= pane.bottom;
    return !!hit && (own.some((part) => holds(part, hit)) || (isInPane && holds(hit, element)));
  };
  return isEnough && [0.5, 0.15, 0.85].some(isSeenAt);
}

/**
 * @param {Element} element
 * @param {() => Box} measure
 */
async function bringIntoSight(element, measure) {
  const isSeen = isInSight(measure(), element);
  // A frame cannot tell whether the page round it shows it.
  if (isSeen && window === top) return;
  element.scrollIntoView({ block: isSeen ? 'nearest' : 'center', inline: 'nearest', behavior: 'instant' });
  // The element may be much longer than the part that is meant.
  for (const scroller of upFrom(element)) {
    beginLook();
    const box = measure();
    if (isInSight(box, element)) break;
    const view = scroller === document.scrollingElement ? windowBox() : boxOf(scroller);
    scroller.scrollBy({ top: (box.top + box.bottom - view.top - view.bottom) / 2, behavior: 'instant' });
  }
  await nextDrawing();
  beginLook();
}

/** Brings what is read into the step's picture. @param {Held} held */
export async function reveal(held) {
  const visible = visiblePartOf(held.element);
  if (visible) await bringIntoSight(visible, () => boxOfMatch(held));
  return outlineNow(held);
}

/** Where the control is now, if it can still be seen. @param {Held} held */
export function outlineNow(held) {
  const visible = held.element.isConnected && visiblePartOf(held.element);
  if (!visible || barrierOver(visible)) return null;
  const box = boxOfMatch(held);
  return isInSight(box, visible) ? outlineOf(box) : null;
}

/**
 * Where the words that name the control's row are.
 * @param {Held} held
 * @returns {RowName | null}
 */
export function rowName(held) {
  const visible = held.element.isConnected && visiblePartOf(held.element);
  const seen = (held.rowWords ?? []).filter(
    (words) => words.isConnected && isInSight(boxOf(words), parentOf(words) ?? held.element),
  );
  if (!visible || !seen.length) return null;
  const start = Math.min(...seen.map((words) => boxOf(words).left));
  const { left, right } = boxAround(seen.map(boxOf).filter((box) => box.left < start + ROW_START));
  return { offset: left - boxOfMatch(held).left, width: right - left };
}

/**
 * Brings a text that the page shows into the step's picture.
 * @param {Part} part
 * @param {string | null} words those of a long text that are meant
 */
export async function revealText(part, words) {
  const match = matchOf(part);
  const node = words ? match?.nodes?.find(({ data }) => data.includes(words)) : undefined;
  if (!match || (words && !node)) return null;
  const range = new Range();
  if (node && words) range.setStart(node, node.data.indexOf(words));
  if (node && words) range.setEnd(node, range.startOffset + words.length);
  const measure = () => (node ? range.getBoundingClientRect() : boxOfMatch(match));
  await bringIntoSight(match.element, measure);
  return match.element.isConnected && isInSight(measure(), match.element) ? outlineOf(measure()) : null;
}
