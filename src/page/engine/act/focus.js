// Which field has the keyboard.

import { EDITABLE, FIELDS } from '../data/selectors.js';
import { boxOf, isShown, overlapAcross, overlapDown } from '../dom/sight.js';
import { focusedElement, holds, inside, upFrom } from '../dom/tree.js';
import { visiblePartOf, widgetOf } from '../model/visible-parts.js';
import { kindOf, segmentsOf } from '../model/kinds.js';
import { isReadOnly } from '../model/states.js';
import { takesText } from '../widgets/native.js';
import { floatingRoot, popupsOf } from './popups.js';
/** @import { Held } from './held.js' */

/** Where a field's keys go: itself, its first segment, or the input inside it. @param {Held} held */
export function keyTarget(held) {
  const { element } = held;
  const inner = inside(element, `input, textarea, ${EDITABLE}`).find(
    (field) => takesText(field) && field.checkVisibility(),
  );
  const target =
    kindOf(element) === 'date' ? segmentsOf(element)[0] : takesText(element) ? element : (inner ?? element);
  return upFrom(target).find(
    (at) => at instanceof HTMLElement && (at.tabIndex >= 0 || at.hasAttribute('tabindex') || at.isContentEditable),
  );
}

/** Returns whether it took the focus. @param {Held} held */
export function focusControl(held) {
  const target = keyTarget(held);
  if (!(target instanceof HTMLElement)) return false;
  const before = focusedElement();
  held.place = boxOf(visiblePartOf(target) ?? target);
  target.focus({ preventScroll: true });
  return focusedElement() === target || focusedElement() !== before;
}

/**
 * The field that has the keyboard, if that is the held one or one that stands in for it, such as a list's filter.
 * @param {Held} held
 * @returns {HTMLElement | undefined}
 */
export function focusedFor(held) {
  const focused = focusedElement();
  if (!(focused instanceof HTMLElement) || (focused === document.body && !focused.isContentEditable)) return undefined;
  if (held.element.isConnected && visiblePartOf(held.element))
    held.place = boxOf(visiblePartOf(held.element) ?? held.element);
  const [own, its] = [held.place, boxOf(held.isCell ? floatingRoot(held, focused) : focused)];
  const isInItsPlace = overlapAcross(own, its) > 0 && overlapDown(own, its) > 0 && focused.matches(FIELDS);
  const isFilter =
    (kindOf(held.element) === 'list' || (!held.element.matches(FIELDS) && focused.matches(FIELDS))) &&
    (holds(widgetOf(held.element), focused) ||
      popupsOf(held).some((popup) => holds(floatingRoot(held, popup), focused)));
  return holds(held.element, focused) || isInItsPlace || isFilter ? focused : undefined;
}

/** Whether the keyboard is in this document, and not in a frame inside it. */
export function hasKeyboard() {
  return document.hasFocus() && !focusedElement()?.matches('iframe, frame');
}

/** @param {Held} held */
export function canBeTypedIn(held) {
  const target = keyTarget(held);
  return !!target && takesText(target);
}

/** @param {Held} held */
export function isKeyboardIn(held) {
  return !!focusedFor(held);
}

/**
 * Gives the keyboard to the search box of the open list, if it has one that has not taken it.
 * @param {Held} held
 */
export function focusFilter(held) {
  const takesKeys = (/** @type {Element | undefined} */ box) => !!box && takesText(box) && !isReadOnly(box);
  const boxes = popupsOf(held).flatMap((popup) => inside(floatingRoot(held, popup), 'input'));
  const [box, another] = new Set(boxes.filter((input) => takesKeys(input) && isShown(input)));
  if (!takesKeys(focusedFor(held)) && box instanceof HTMLElement && !another) box.focus({ preventScroll: true });
}
