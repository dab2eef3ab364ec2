// Notices the page's changes, so that a wait wakes when there is something new to look at.

import { onWindow } from './events.js';
import { beginRevision } from './memo.js';

/** When a script last set each element's own style, which is how scripts animate. @type {WeakMap<Node, number>} */
export const restyledAt = new WeakMap();
/** The controls whose `aria-checked` the page has been seen to keep up. @type {WeakSet<Node>} */
export const declaresItsState = new WeakSet();
const noChanges = () => ({
  /** Texts with new words too. @type {WeakSet<Node>} */ added: new WeakSet(),
  /** @type {WeakSet<Node>} */ restyled: new WeakSet(),
  /** @type {WeakSet<EventTarget>} */ edited: new WeakSet(),
  /** What was pressed, and what that said then. @type {{ element: Element, text: string } | undefined} */
  pressed: undefined,
});
/** What has happened since the last action began. */
export const sinceAction = noChanges();
/** The elements that were last added, or given new words, and when. @type {Map<Element, number>} */
export const additions = new Map();
const MOST_ADDITIONS = 60;

/** @type {Set<() => void>} */
const sleepers = new Set();
export let changeCount = 0;
/** When the page last changed, or had an answer from its server. */
let lastSignAt = 0;
export const changeObserver = new MutationObserver(noticeChanges);
/** @type {WeakSet<Node>} */
export const observedRoots = new WeakSet();

/** @param {Node} root */
export function observeChanges(root) {
  if (observedRoots.has(root)) return;
  observedRoots.add(root);
  changeObserver.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
}

/** @param {MutationRecord[]} records */
export function noticeChanges(records) {
  if (!records.length) return;
  beginRevision();
  changeCount += 1;
  const now = performance.now();
  lastSignAt = now;
  for (const { type, target, attributeName, addedNodes } of records) {
    if (attributeName === 'style') restyledAt.set(target, now);
    if (/^(aria-invalid|class|style)$/.test(attributeName ?? '')) sinceAction.restyled.add(target);
    if (attributeName === 'aria-checked') declaresItsState.add(target);
    for (const node of type === 'characterData' ? [target] : addedNodes) {
      const element = node instanceof Element ? node : node.parentElement;
      sinceAction.added.add(node);
      if (element) additions.delete(element);
      if (element) additions.set(element, now);
    }
  }
  for (const element of additions.keys().take(Math.max(additions.size - MOST_ADDITIONS, 0))) additions.delete(element);
  for (const wake of sleepers) wake();
}

export function forgetChanges() {
  Object.assign(sinceAction, noChanges());
  eventCount += 1;
}

/** Counts what may change the page's looks or values, and not its markup. */
export let eventCount = 0;
export const countEvent = () => (eventCount += 1);
const EVENTS = 'scroll resize load toggle pointerover pointerdown keydown input change focusin focusout';
for (const type of `${EVENTS} transitionend animationend`.split(' ')) onWindow(type, countEvent);
onWindow('input', (/** @type {Event} */ event) => sinceAction.edited.add(event.composedPath()[0]));

/**
 * Resolves at the page's next change. Values and styles can change unobserved, hence the limit.
 * @param {number} atMost milliseconds
 * @returns {Promise<void>}
 */
export function nextChange(atMost) {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, atMost);
    function wake() {
      clearTimeout(timer);
      sleepers.delete(wake);
      resolve();
    }
    sleepers.add(wake);
  });
}

/**
 * Lets whatever the page has queued run first.
 * @returns {Promise<unknown>}
 */
export function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * A frame that is out of sight is never drawn, hence the limit.
 * @returns {Promise<unknown>}
 */
export function nextDrawing() {
  // This follows our own scrolling, whose event does not leave a shadow root.
  countEvent();
  return new Promise((resolve) => {
    requestAnimationFrame(() => resolve(nextTask()));
    setTimeout(resolve, 200);
  });
}

export function changesSoFar() {
  return changeCount;
}

/** How many of the document's requests have been answered. */
export let requestCount = 0;
/** The start and the end of the last request for data that was answered. */
export let lastFetch = [-1, -1];

new PerformanceObserver((answers) => {
  requestCount += answers.getEntries().length;
  for (const entry of /** @type {PerformanceResourceTiming[]} */ (answers.getEntries())) {
    lastSignAt = Math.max(lastSignAt, entry.startTime + entry.duration);
    if (/fetch|xmlhttp/.test(entry.initiatorType)) lastFetch = [entry.startTime, entry.responseEnd];
  }
}).observe({ entryTypes: ['resource', 'navigation'] });

/** How long the page has been waiting for us, in milliseconds. */
export function idleTime() {
  return Math.max(0, Math.round(performance.now() - lastSignAt));
}
