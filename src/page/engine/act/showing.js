// Where what a step used or read is, for its picture. An outline is given only for what can be seen in that place.

import { nextDrawing } from '../dom/changes.js';
import { barrierOver } from '../dom/layers.js';
import { beginLook } from '../dom/look.js';
import { scrollerOf } from '../dom/scrolling.js';
import { boxAround, boxOf, windowBox } from '../dom/sight.js';
import { childrenOf, hitAt, holds, parentOf, upFrom } from '../dom/tree.js';
import { asPageText } from '../dom/words.js';
import { faceOf, widgetOf } from '../model/faces.js';
import { labelsOf } from '../model/kinds.js';
import { phrasesIn } from '../model/phrases.js';
import { textOf } from '../model/text.js';
import { outlineOf } from './aim.js';
/** @import { Held } from './held.js' */
/** @import { RowName, Sighting } from '../api/bridge.js' */
/** @import { Box } from '../dom/sight.js' */

/** A longer phrase, such as a log, is neither quoted nor outlined whole. */
const LONGEST_PHRASE = 200;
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

/**
 * @param {Held} held
 * @param {Element} face
 */
const boxOfHeld = ({ nodes }, face) => (nodes?.length ? boxAround(nodes.map(boxOf)) : boxOf(face));

/**
 * Brings what is read into the step's picture.
 * @param {Held} held
 */
export async function reveal(held) {
  const face = faceOf(held.element);
  if (face) await bringIntoSight(face, () => boxOfHeld(held, face));
  return outlineNow(held);
}

/**
 * Where the control is now, if it can still be seen.
 * @param {Held} held
 */
export function outlineNow(held) {
  const face = held.element.isConnected && faceOf(held.element);
  if (!face || barrierOver(face)) return null;
  const box = boxOfHeld(held, face);
  return isInSight(box, face) ? outlineOf(box) : null;
}

/**
 * Where the words that name the control's row are.
 * @param {Held} held
 * @returns {RowName | null}
 */
export function rowName(held) {
  const face = held.element.isConnected && faceOf(held.element);
  const seen = (held.rowWords ?? []).filter(
    (words) => words.isConnected && isInSight(boxOf(words), parentOf(words) ?? held.element),
  );
  if (!face || !seen.length) return null;
  const start = Math.min(...seen.map((words) => boxOf(words).left));
  const { left, right } = boxAround(seen.map(boxOf).filter((box) => box.left < start + ROW_START));
  return { offset: left - boxOfHeld(held, face).left, width: right - left };
}

/**
 * The smallest element that shows the text, and of several the first that no dialog shuts off.
 * @param {Element} element which shows it
 * @param {string} wanted
 * @returns {Element}
 */
export function smallestShowing(element, wanted) {
  const squeezed = (/** @type {string} */ some) => some.replace(/\s+/g, '').toLowerCase();
  const children = [...childrenOf(element)].filter((child) => child instanceof Element);
  const shows = (/** @type {Element} */ child) => asPageText(textOf(child)).includes(wanted);
  // Reading styles is slow, so the children whose markup has the text are tried first.
  const likely = children.filter((child) => squeezed(child.textContent ?? '').includes(squeezed(wanted))).filter(shows);
  const found = (likely.length ? likely : children.filter(shows)).slice(0, 8);
  const smallest = found.map((child) => smallestShowing(child, wanted));
  return smallest.find((each) => !barrierOver(each)) ?? smallest[0] ?? element;
}

/**
 * @param {Text[]} nodes
 * @param {string} text
 */
function rangeOfText(nodes, text) {
  const pattern = new RegExp(
    text
      .trim()
      .replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
      .replace(/\s+/g, '\\s+'),
    'i',
  );
  for (const node of nodes) {
    const found = pattern.exec(node.data);
    if (!found) continue;
    const range = new Range();
    range.setStart(node, found.index);
    range.setEnd(node, found.index + found[0].length);
    return range;
  }
  return null;
}

/**
 * Brings a text that the page shows into the step's picture.
 * @param {string} text
 * @returns {Promise<Sighting | null>}
 */
export async function revealText(text) {
  const [wanted, root] = [asPageText(text), document.body ?? document.documentElement];
  const element = root && smallestShowing(root, wanted);
  if (!element || !asPageText(textOf(element)).includes(wanted)) return null;
  const phrases = phrasesIn(element);
  const phrase = phrases.find((each) => asPageText(each.text).includes(wanted));
  const words = phrase?.text ?? textOf(element);
  const nodes = phrase?.nodes ?? phrases.flatMap((each) => each.nodes);
  const isShort = words.length <= LONGEST_PHRASE;
  const range = isShort ? null : rangeOfText(nodes, text);
  if (!isShort && !range) return { outline: null, words: null };

  const measure = () => range?.getBoundingClientRect() ?? (nodes.length ? boxAround(nodes.map(boxOf)) : boxOf(element));
  await bringIntoSight(element, measure);
  const isSeen = element.isConnected && isInSight(measure(), element);
  return { outline: isSeen ? outlineOf(measure()) : null, words: isShort ? words : null };
}
