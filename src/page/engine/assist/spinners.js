// Remembers what came and went by itself, since a spinner is seldom there long enough to be pointed at.

import { lastingSelectors } from './lasting-selectors.js';
import {
  beginLook,
  boxOf,
  CONTROLS,
  everywhere,
  FIELDS,
  inside,
  isLarge,
  isShown,
  nearest,
  ourElements,
  textOf,
} from '../api/parts.js';

const MOST_WATCHED_CHANGES = 60;
const MOST_REMEMBERED = 6;
/** "Loading, please wait..." and no more. */
const LONGEST_SPINNER_TEXT = 60;

/** @typedef {{ element: Element, selectors: string[], box: DOMRect, inputs: number }} SeenSpinner */

/** @type {Set<Element>} */
const changedElements = new Set();
/** @type {Map<Element, SeenSpinner>} */
export const sightings = new Map();
/** @type {SeenSpinner[]} */
let passed = [];
/** Counts the person's presses. What goes at a press, as a menu does, did not go by itself. */
let inputs = 0;

const spinnerObserver = new MutationObserver((records) => {
  for (const { target, attributeName, addedNodes } of records.slice(0, MOST_WATCHED_CHANGES)) {
    for (const node of attributeName ? [target] : addedNodes) {
      if (node instanceof Element && changedElements.size < MOST_WATCHED_CHANGES) changedElements.add(node);
    }
  }
});

export function watchForSpinners() {
  spinnerObserver.observe(document, { subtree: true, childList: true, attributeFilter: ['class', 'style', 'hidden'] });
}

export function stopWatchingForSpinners() {
  spinnerObserver.disconnect();
  changedElements.clear();
  sightings.clear();
  passed = [];
}

export function notePersonsInput() {
  inputs += 1;
}

/** @param {Element} element */
export function couldBeSpinner(element) {
  return (
    !ourElements.has(element) &&
    !element.contains(document.body) &&
    !isLarge(element) &&
    !nearest(element, `${FIELDS}, [role=tooltip]`) &&
    !element.matches(CONTROLS) &&
    !inside(element, CONTROLS).some(isShown) &&
    textOf(element).length <= LONGEST_SPINNER_TEXT
  );
}

/** @param {string} selector */
export function isAnyShown(selector) {
  return everywhere(selector).some(isShown);
}

export function lookForSpinners() {
  if (!changedElements.size && !sightings.size) return;
  beginLook();
  // A change to a wrapper's class may be what shows it.
  const animated = document
    .getAnimations()
    .flatMap(({ effect }) =>
      effect instanceof KeyframeEffect && effect.target && effect.getTiming().iterations === Infinity
        ? effect.target
        : [],
    );
  for (const element of [...changedElements, ...animated.slice(0, MOST_REMEMBERED)]) {
    if (sightings.has(element) || !element.isConnected || !couldBeSpinner(element)) continue;
    // One that fades in cannot be seen yet.
    const selectors = boxOf(element).width > 1 ? lastingSelectors(element) : [];
    if (selectors.length) sightings.set(element, { element, selectors, box: boxOf(element), inputs });
  }
  changedElements.clear();
  for (const [element, sighting] of sightings) {
    if (
      sighting.inputs === inputs &&
      element.isConnected &&
      boxOf(element).width > 1 &&
      (isShown(element) || element.getAnimations().length)
    )
      continue;
    sightings.delete(element);
    if (sighting.inputs !== inputs || sighting.selectors.every(isAnyShown)) continue;
    const others = passed.filter(({ selectors }) => selectors[0] !== sighting.selectors[0]);
    passed = [...others, sighting].slice(-MOST_REMEMBERED);
  }
}

/** Those that have gone, and those that are still turning. */
export function possibleSpinners() {
  const turning = [...sightings.values()].filter(({ element }) => element.getAnimations({ subtree: true }).length);
  return [...passed, ...turning.slice(0, MOST_REMEMBERED)];
}
