// Whether something is being moved by an animation or a script.

import { restyledAt } from './changes.js';
import { isFloating } from './layers.js';
import { perLook } from './memo.js';
import { boxOf } from './sight.js';
import { allRoots, holds, readingOrder, upFrom } from './tree.js';

const HARMLESS_TO_PLACE =
  /^(offset|computedOffset|easing|composite)$|color|opacity|shadow|background|outline|filter|fill|stroke|radius|visibility|decoration/i;

/** A script that animates sets a style at least this often. */
const RESTYLE_GAP = 80;

/** Where each restyled element was last seen, and since when. @type {WeakMap<Element, { place: string, since: number }>} */
const lastPlaces = new WeakMap();

/** @type {(_: void) => { animation: Animation, effect: KeyframeEffect, target: Element }[]} */
export const runningAnimations = perLook(() => {
  const all = allRoots().flatMap((root) => root.getAnimations());
  return all.flatMap((animation) => {
    const { effect, playState, timeline } = animation;
    const runs = playState === 'running' && timeline instanceof DocumentTimeline;
    return runs && effect instanceof KeyframeEffect && effect.target
      ? [{ animation, effect, target: effect.target }]
      : [];
  });
});

/** @param {KeyframeEffect} effect */
export function movesThings(effect) {
  const frames = effect.getKeyframes();
  const moving = frames.flatMap(Object.keys).filter((property) => !HARMLESS_TO_PLACE.test(property));
  // An endless pulse or spin leaves its middle where it is.
  const staysPut = (/** @type {ComputedKeyframe} */ frame) =>
    /^(none|((scale|rotate)\w*\([^)]*\) ?)*)$/.test(String(frame.transform ?? ''));
  const isPulse =
    effect.getComputedTiming().endTime === Infinity &&
    moving.every((property) => /^(transform|scale|rotate)$/.test(property)) &&
    frames.every(staysPut);
  return moving.length > 0 && !isPulse && !effect.pseudoElement;
}

/** @param {Element} element */
export function isMoving(element) {
  const pushes = (/** @type {KeyframeEffect} */ effect, /** @type {Element} */ target) => {
    const resizes = effect
      .getKeyframes()
      .some((frame) => Object.keys(frame).some((property) => /height|margin|gridTemplate/i.test(property)));
    return (
      resizes &&
      effect.getComputedTiming().endTime !== Infinity &&
      !isFloating(target) &&
      readingOrder(target, element) < 0
    );
  };
  if (
    runningAnimations().some(
      ({ effect, target }) => movesThings(effect) && (holds(target, element) || pushes(effect, target)),
    )
  )
    return true;
  const now = performance.now();
  if (!upFrom(element).some((at) => now - (restyledAt.get(at) ?? -Infinity) < RESTYLE_GAP)) return false;
  const [place, last] = [JSON.stringify(boxOf(element)), lastPlaces.get(element)];
  if (last?.place !== place) lastPlaces.set(element, { place, since: now });
  return last?.place !== place || now - last.since < RESTYLE_GAP;
}
