// What typing into a field needs of the page.

import { DIALOGS, FIELDS } from '../data/selectors.js';
import { nextChange, nextTask } from '../dom/changes.js';
import { onWindow } from '../dom/events.js';
import { askHook } from '../dom/hook.js';
import { beginLook } from '../dom/look.js';
import { isShown } from '../dom/sight.js';
import { focusedElement, holds, inside, nearest } from '../dom/tree.js';
import { fieldValue, typedFields } from '../model/fields.js';
import { segmentsOf } from '../model/kinds.js';
import { isReadOnly } from '../model/states.js';
import { takesText } from '../widgets/native.js';
import { focusedFor } from './focus.js';
import { floatingRoot } from './popups.js';
/** @import { Held } from './held.js' */

/** The field that keys are being sent to. @type {Element | undefined} */
let typedField;
/** The control whose keys may go nowhere else. @type {Held | undefined} */
let guarded;

/**
 * Selects what the field holds, so that the next key replaces it. Null if the keys would go elsewhere.
 * @param {Held} held
 */
export function readyToType(held) {
  const field = focusedFor(held);
  if (!field || isReadOnly(field) || !(field.matches('[role=spinbutton]') || takesText(field))) return null;
  const isNative = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  typedField = field;
  typedFields.add(field);
  if (isNative) field.select();
  else if (!field.matches('[role=spinbutton]')) getSelection()?.selectAllChildren(field);
  return { isEmpty: !(isNative ? field.value : field.textContent), isMultiline: !(field instanceof HTMLInputElement) };
}

/** What the focused field holds, or null if the keyboard has gone elsewhere. @param {Held} held */
export function typedText(held) {
  const field = focusedFor(held);
  if (!field) return null;
  return (field instanceof HTMLInputElement ? field.value : fieldValue(field)).toWellFormed();
}

/**
 * @param {Held} held
 * @param {number} position
 */
export function focusSegment(held, position) {
  const segments = segmentsOf(held.element);
  const segment = segments[position];
  if (segment instanceof HTMLElement) segment.focus({ preventScroll: true });
  return segments.length;
}

/**
 * The browser's own date and time fields take their parts in the order of the machine's locale, so no keys fit all.
 * Returns whether it is a value of the field's kind.
 * @param {Held} held
 * @param {string} value
 */
export function setNativeValue(held, value) {
  const field = held.element;
  if (!(field instanceof HTMLInputElement)) return false;
  if (value && !Object.assign(document.createElement('input'), { type: field.type, value }).value) return false;
  field.value = value;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  return true;
}

/** @param {KeyboardEvent} event */
function keepFocus(event) {
  if (event.key === 'Tab') event.preventDefault();
}

/**
 * The page hears the Tab, but the next field is not entered: that could open its list or start its validation.
 * Returns false where Tab is a letter.
 * @param {Held} held
 */
export function expectTab(held) {
  const field = focusedFor(held);
  if (!field || field.isContentEditable || field instanceof HTMLTextAreaElement) return false;
  addEventListener('keydown', keepFocus);
  return true;
}

/** @param {Held} held */
export function leaveField(held) {
  removeEventListener('keydown', keepFocus);
  beginLook();
  focusedFor(held)?.blur();
}

for (const type of ['keydown', 'keypress', 'beforeinput', 'keyup']) {
  onWindow(type, (/** @type {Event} */ event) => {
    if (!guarded || !event.isTrusted || focusedElement() === typedField) return;
    beginLook();
    if (focusedFor(guarded)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
}

/**
 * @param {Held} held
 * @param {boolean} on
 */
export function guardKeys(held, on) {
  guarded = on ? held : undefined;
}

/** Lets the page finish with one key. Returns whether it answers keys late, and so needs this after each. */
export async function afterKey() {
  const [longestTimer, began] = [50, performance.now()];
  const isLate = askHook('keyed', longestTimer) || askHook('posted');
  const isAtWork = () => askHook('timers', longestTimer) || askHook('posted');
  if (isLate) await nextTask();
  while (isLate && isAtWork() && performance.now() - began < 4 * longestTimer) await nextChange(4);
  return isLate || focusedElement() !== typedField;
}

/** @param {Held} held */
export function editorOver(held) {
  const editor = focusedFor(held);
  if (!editor?.matches(FIELDS) || holds(held.element, editor) || !held.element.isConnected) return null;
  // A form that opens over a cell has fields of its own.
  const parts = inside(floatingRoot(held, editor), `${FIELDS}, label, h1, h2, h3, h4, h5, h6, [role=heading]`);
  const isInDialog = !holds(nearest(editor, DIALOGS) ?? held.element, held.element);
  return isInDialog || parts.some((part) => (!holds(part, editor) || part.matches('label')) && isShown(part))
    ? null
    : { element: editor };
}
