// Whether a click on an option did anything. A lost or refused click leaves a field looking much like a taken one.

import { lastFetch } from '../dom/changes.js';
import { onWindow } from '../dom/events.js';
import { askHook } from '../dom/hook.js';
import { isShown } from '../dom/sight.js';
import { allRoots, hitAt, holds, inside, upFrom } from '../dom/tree.js';
import { HAS_WORDS } from '../dom/words.js';
import { isLarge } from '../model/text.js';
import { askFamilies } from '../widgets/families.js';
import { focusedFor, keyTarget } from './focus.js';
import { floatingRoot, popupsOf } from './popups.js';
/** @import { Held } from './held.js' */

/**
 * @typedef {object} PickUnderWay
 * @property {Element} option
 * @property {Element} popup
 * @property {string} others what the hidden fields beside the list held
 * @property {number} began
 * @property {boolean} [wasClicked] the whole click reached the option
 * @property {boolean} [wasLeftOpen] the field lost the keyboard while the option was still on show
 * @property {boolean} [wasAnnounced] a script fired an event on the field
 * @property {() => boolean} end gives whether something outside the list has changed
 */

/** @type {PickUnderWay | undefined} */
let pick;

onWindow('click', (/** @type {MouseEvent} */ { clientX, clientY }) => {
  if (pick && holds(pick.popup, hitAt(clientX, clientY))) pick.wasClicked = true;
});
onWindow('focusout', () => {
  if (pick?.option.checkVisibility({ visibilityProperty: true })) pick.wasLeftOpen = true;
});
for (const type of ['input', 'change']) {
  onWindow(type, (event) => {
    if (pick && !event.isTrusted) pick.wasAnnounced = true;
  });
}

/** @param {Element} field */
function hiddenValuesBeside(field) {
  const near =
    upFrom(field)
      .take(5)
      .filter((at) => !isLarge(at))
      .toArray()
      .at(-1) ?? field;
  return inside(near, 'input, select')
    .filter((other) => other !== field && !isShown(other))
    .map((other) => askFamilies('value', other))
    .join('\n');
}

/**
 * Comes just before the click.
 * @param {Held} held
 * @param {Held} option
 */
export function beginPick(held, { element: option }) {
  pick?.end();
  const popup =
    popupsOf(held)
      .map((each) => floatingRoot(held, each))
      .find((each) => holds(each, option)) ?? floatingRoot(held, option);
  const isElsewhere = (/** @type {Node} */ node) =>
    !holds(popup, node) &&
    !holds(node, popup) &&
    isNoRemark(node.textContent ?? '') &&
    node.isConnected &&
    isShown(node);
  /** @type {Node[]} */
  const drawn = [];
  const changes = new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records.slice(0, 200))
      drawn.push(...(type === 'characterData' ? [target] : [...addedNodes].slice(0, 20)));
  });
  for (const root of allRoots()) changes.observe(root, { subtree: true, childList: true, characterData: true });
  const others = hiddenValuesBeside(held.element);
  const end = () => (changes.disconnect(), drawn.some(isElsewhere));
  pick = { option, popup, others, began: performance.now(), end };
  watchWrites(held);
}

/** From now on, the hook notes whether a script gives the field a value. @param {Held} held */
export function watchWrites(held) {
  const field = focusedFor(held) ?? keyTarget(held);
  held.notes.typed = field instanceof HTMLInputElement ? field.value : '';
  field?.dispatchEvent(new CustomEvent('clockwork:watch', { composed: true }));
}

/**
 * Whether the application itself has put a value in the field, or has drawn the field anew.
 * @param {Held} held
 */
export function wasWritten(held) {
  return askHook('written') || !held.element.isConnected;
}

/**
 * Comes once the page is at rest after the click, and before the field is left.
 * @param {Held} held
 * @param {boolean} isListOpen
 */
export function endPick(held, isListOpen) {
  const ended = pick;
  pick = undefined;
  if (!ended) return false;
  const hasRedrawn = ended.end();
  if (wasWritten(held) || ended.wasAnnounced || hiddenValuesBeside(held.element) !== ended.others) return true;
  // A list that closes when its field is left takes the option away between the press and the release.
  const wasLost = ended.wasLeftOpen && !ended.wasClicked;
  // A framework that keeps the value itself writes nothing when the text stays the same.
  const hasClosedQuietly = !isListOpen && (askHook('managed') || held.element.getRootNode() !== document);
  return !wasLost && (lastFetch[0] >= ended.began || hasRedrawn || hasClosedQuietly);
}

/** A new sentence may well be the reason why the pick was refused. @param {string} text */
function isNoRemark(text) {
  return HAS_WORDS.test(text) && !/[.!。]\s*$/.test(text);
}
