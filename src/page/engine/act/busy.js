// Whether the application is still at work on the last action.

import { changeCount, forgetChanges, idleTime, lastFetch, nextDrawing, nextTask, sinceAction } from '../dom/changes.js';
import { askHook } from '../dom/hook.js';
import { barrierOver, fillsViewport } from '../dom/layers.js';
import { perRevision } from '../dom/memo.js';
import { movesThings, runningAnimations } from '../dom/motion.js';
import { isShown } from '../dom/sight.js';
import { everywhere } from '../dom/tree.js';
import { idOf, rememberCaptured } from '../capture/elements.js';
import { kindOf } from '../model/kinds.js';
import { isDisabled } from '../model/states.js';
import { textOf } from '../model/text.js';
import { MARKS } from '../widgets/marks.js';
import { isMessageComing, watchForGlimpses } from './glimpses.js';
import { forgetValidity } from './validity.js';

/** A longer animation is a toast's countdown or the like, and nothing waits for it. */
const LONGEST_AWAITED_ANIMATION = 1200;
/** A longer timer may be the one that takes a toast away. */
const LONGEST_WHILE_DISABLED = 1200;
const SPINNERS = '[role=progressbar]:not([aria-valuenow]), progress:not([value])';
const AT_WORK = /^(\w+ing\b.*(\.{3}|…)|please wait.*)$/i;

/** @type {Set<Element>} */
let busyBefore = new Set();
/**
 * The marks that were passed over as idle. A step that needs the whole content waits for one `until` then.
 * @type {Map<Element, { until: number, doubtMs: number, isBehindDialog: boolean, load?: number[] }>}
 */
const passedOver = new Map();
/** Until its first action a document may be starting up, which takes longer timers. */
let longestStartUpTimer = 1500;
let actionAt = 0;

const busyMarks = perRevision(() => everywhere(`[aria-busy=true], ${SPINNERS}`));
const glassPanes = perRevision(() => everywhere(MARKS.busy));

export function beginAction() {
  [longestStartUpTimer, actionAt] = [0, performance.now()];
  rememberCaptured();
  forgetChanges();
  forgetValidity();
  watchForGlimpses();
  busyBefore = new Set(busyMarks().filter(isShown));
  // A mark that has ended starts afresh.
  for (const mark of passedOver.keys()) if (!busyBefore.has(mark)) passedOver.delete(mark);
  // An answer to the dialog may start the work that a mark behind it is for.
  for (const mark of busyBefore) {
    const passed = passedOver.get(mark);
    if (!passed?.isBehindDialog) continue;
    passed.until = performance.now() + passed.doubtMs;
    busyBefore.delete(mark);
  }
  askHook('begin');
}

function newMarks() {
  const hasLapsed = (/** @type {Element} */ mark) =>
    performance.now() > (passedOver.get(mark)?.until ?? Infinity) &&
    !!passedOver.get(mark)?.isBehindDialog &&
    !mark.matches(SPINNERS);
  return busyMarks().filter((mark) => !busyBefore.has(mark) && !hasLapsed(mark) && isShown(mark));
}

/**
 * `says` is the application's own word, which is waited for to the end. The others are signs, and may last for ever.
 * A person can see what it `shows`. What it only `marks` is undrawn, or is behind a dialog.
 * @param {number} longestTimer
 * @returns {'says' | 'shows' | 'marks' | 'works' | null}
 */
export function busyNow(longestTimer) {
  if (askHook('busy') || glassPanes().some(isShown)) return 'says';
  const marks = newMarks();
  if (marks.some((mark) => mark.matches(SPINNERS) && !barrierOver(mark))) return 'shows';
  const { element, text } = sinceAction.pressed ?? {};
  const button = element?.isConnected && kindOf(element) === 'button' && isShown(element) ? element : undefined;
  if (button && textOf(button) !== text && AT_WORK.test(textOf(button))) return 'shows';
  if (marks.length) return 'marks';
  const isBrief = (/** @type {KeyframeEffect} */ effect) =>
    Number(effect.getComputedTiming().endTime) <= LONGEST_AWAITED_ANIMATION;
  const changesSight = (/** @type {KeyframeEffect} */ effect) =>
    movesThings(effect) || effect.getKeyframes().some((frame) => 'opacity' in frame || 'visibility' in frame);
  const animates = runningAnimations().some(
    ({ effect, target }) =>
      isBrief(effect) && !effect.pseudoElement && changesSight(effect) && (target.textContent || fillsViewport(target)),
  );
  return animates ||
    isMessageComing() ||
    askHook(
      'timers',
      Math.max(longestTimer, longestStartUpTimer, button && isDisabled(button) ? LONGEST_WHILE_DISABLED : 0),
    )
    ? 'works'
    : null;
}

/**
 * `busyNow`, once the page has had its turn. A page that is still changing is at work.
 * @param {number} longestTimer
 * @param {boolean} hasFetched an answer has just come, and reading it takes the page a few turns
 * @param {boolean} needsContent the marks that were passed over count too
 */
export async function busyAfterTurn(longestTimer, hasFetched, needsContent) {
  if (hasFetched) await nextDrawing();
  const before = changeCount;
  askHook('posted');
  await nextTask();
  await nextTask();
  const sign = busyNow(longestTimer) ?? (changeCount === before && !askHook('posted') ? null : 'works');
  const isInDoubt = (/** @type {Element} */ mark) =>
    performance.now() < (passedOver.get(mark)?.until ?? 0) && isShown(mark) && !isLastLoad(passedOver.get(mark)?.load);
  return needsContent && (sign ?? 'works') === 'works' && busyMarks().some(isInDoubt) ? 'marks' : sign;
}

/**
 * Whether a request is over, and no timer could be the next round of it.
 * @param {number[] | undefined} load its start and its end
 */
function isLastLoad(load) {
  return !!load && !askHook('polling', load);
}

/**
 * The new marks, and what is being animated, if nothing is under way that could end the marks.
 * @param {number} quietMs how long it must have been without a change
 */
export function idleMarks(quietMs) {
  if (idleTime() < quietMs || askHook('timers', 0) || askHook('posted') || isMessageComing()) return null;
  const moving = [
    ...runningAnimations().map(({ target }) => target),
    ...everywhere('svg:has(animate, animateTransform)'),
  ];
  const isStill = !moving.some((element) => isShown(element) && !barrierOver(element));
  return isStill && !askHook('scheduled') ? newMarks().map(idOf) : null;
}

/**
 * @param {number} doubtMs how long a step that needs the whole content still waits for them
 * @param {boolean} needsContent only those are passed over that the action's own request has loaded
 */
export function passOverMarks(doubtMs, needsContent) {
  for (const mark of newMarks()) {
    const isBehindDialog = !!barrierOver(mark);
    const load = !isBehindDialog && lastFetch[0] > actionAt ? lastFetch : undefined;
    if (needsContent && !isLastLoad(load)) continue;
    passedOver.set(mark, { until: performance.now() + doubtMs, doubtMs, isBehindDialog, load });
    busyBefore.add(mark);
  }
}

/** A sign that has outlasted the wait for it is part of the page. */
export function acceptBusyMarks() {
  for (const mark of newMarks()) passedOver.delete(mark);
  busyBefore = new Set(busyMarks());
  sinceAction.pressed = undefined;
  askHook('begin');
}
