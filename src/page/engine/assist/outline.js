// Marks a control for the person to see.

import { beginLook, visiblePartOf, matchOf } from '../api/parts.js';

/** @import { Part } from '../api/bridge.js' */

/** @type {Animation | undefined} */
let outlining;

/**
 * An animation changes nothing in the page's markup.
 * @param {Element} [element]
 */
export function outline(element) {
  outlining?.cancel();
  const style = { outline: '3px solid #e8590c', outlineOffset: '2px' };
  outlining = element && (visiblePartOf(element) ?? element).animate([style, style], { duration: 1, fill: 'forwards' });
}

/**
 * Returns whether it is in the upper half of the window.
 * @param {Part} part
 * @param {boolean} isCentred
 */
export function outlinePart(part, isCentred) {
  beginLook();
  const element = matchOf(part)?.element;
  const visible = element && (visiblePartOf(element) ?? element);
  visible?.scrollIntoView({ block: isCentred ? 'center' : 'nearest', behavior: 'instant' });
  if (visible) outline(visible);
  return !!visible && visible.getBoundingClientRect().top < innerHeight / 2;
}
