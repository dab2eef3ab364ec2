// Questions to our hook in the page's own world, and the closed shadow roots that it reports.

import { onWindow } from './events.js';
import { adoptRoot, expectShadows } from './tree.js';

/** Stands in a closed shadow root for an instant, to show where that is. @type {Node | undefined} */
let rootMarker;

onWindow('clockwork:marker', (/** @type {FocusEvent} */ { relatedTarget }) => {
  rootMarker = relatedTarget instanceof Node ? relatedTarget : undefined;
});

onWindow('clockwork:shadow', () => {
  const root = rootMarker?.getRootNode();
  if (root instanceof ShadowRoot) adoptRoot(root);
  else expectShadows();
  rootMarker = undefined;
});

/**
 * Asks our hook in the page's own world, which says yes by cancelling the event.
 * @param {string} question
 * @param {number | number[]} [detail]
 */
export function askHook(question, detail) {
  return !dispatchEvent(new CustomEvent(`clockwork:${question}`, { cancelable: true, detail }));
}
