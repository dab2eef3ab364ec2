// Marks a control for the person to see.

import { faceOf } from './parts.js';

/** @type {Animation | undefined} */
let outlining;

/**
 * An animation changes nothing in the page's markup.
 * @param {Element} [element]
 */
export function outline(element) {
  outlining?.cancel();
  const style = { outline: '3px solid #e8590c', outlineOffset: '2px' };
  outlining = element && (faceOf(element) ?? element).animate([style, style], { duration: 1, fill: 'forwards' });
}
