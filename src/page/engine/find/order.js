// The order in which `index` counts matches.

import { scrollerOf } from '../dom/scrolling.js';
import { boxOf, onOneLine, overlapAcross, overlapDown, styleOf } from '../dom/sight.js';
import { readingOrder } from '../dom/tree.js';
import { faceOf } from '../model/faces.js';
/** @import { Match } from './find.js' */

/**
 * Sorts by screen position within a line or column, and otherwise by markup order.
 * @param {Match} one
 * @param {Match} other
 */
export function placeOrder(one, other) {
  const inMarkup = readingOrder(one.nodes?.[0] ?? one.element, other.nodes?.[0] ?? other.element);
  const [first, second] = (inMarkup < 0 ? [one, other] : [other, one]).map(({ element }) => faceOf(element) ?? element);
  const [a, b] = [boxOf(first), boxOf(second)];
  const isBefore = styleOf(first).direction === 'rtl' ? b.left >= a.right : b.right <= a.left;
  const isReversed = onOneLine(a, b) ? isBefore : overlapAcross(a, b) > 0 && b.bottom <= a.top;
  return isReversed && scrollerOf(first) === scrollerOf(second) ? -inMarkup : inMarkup;
}

/**
 * Whether someone who counts down the screen would take another match for this one.
 * @param {Match[]} matches
 * @param {number} index
 */
export function isOrderUnsure(matches, index) {
  const boxAt = (/** @type {Match} */ { element, nodes }) => boxOf(nodes?.[0] ?? faceOf(element) ?? element);
  if (index >= matches.length) return false;
  const own = boxAt(matches[index]);
  const isRightToLeft = styleOf(matches[index].element).direction === 'rtl';
  const isBefore = (/** @type {DOMRect} */ box) =>
    onOneLine(box, own) ? box.left < own.left !== isRightToLeft : box.top < own.top;
  // What a pane has scrolled out of sight is not where its box says.
  const isComparable = (/** @type {Match} */ other) =>
    scrollerOf(other.element) === scrollerOf(matches[index].element) || [other, matches[index]].every(isInItsPane);
  const seenBefore = matches.filter(
    (other, at) => at !== index && (isComparable(other) ? isBefore(boxAt(other)) : at < index),
  );
  return seenBefore.length !== index;
}

/** @param {Match} match */
function isInItsPane({ element }) {
  const pane = scrollerOf(element);
  return !pane || overlapDown(boxOf(pane), boxOf(element)) > 0;
}
