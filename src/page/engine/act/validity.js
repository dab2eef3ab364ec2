// What was typed since the action began, and what the browser's own validation refused.

import { onWindow } from '../dom/events.js';
import { focusedElement } from '../dom/tree.js';

/** @type {Element | undefined} */
let refusedField;
/** @type {WeakSet<EventTarget>} */
let editedFields = new WeakSet();
let lastKeyWasEnter = false;

onWindow('invalid', ({ target }) => {
  // The browser shows its bubble on the field that it then focuses. A script's silent check focuses nothing.
  if (!(target instanceof Element) || (focusedElement() === target && !lastKeyWasEnter)) return;
  setTimeout(() => focusedElement() === target && (refusedField = target));
});
onWindow('keydown', ({ key }) => (lastKeyWasEnter = key === 'Enter'));
onWindow('input', (/** @type {Event} */ event) => editedFields.add(event.composedPath()[0]));

export function forgetValidity() {
  [refusedField, editedFields] = [undefined, new WeakSet()];
}

/** @param {Element} field */
export function wasEdited(field) {
  return editedFields.has(field);
}

/** The words in the browser's own bubble. */
export function browsersRefusal() {
  return refusedField && 'validationMessage' in refusedField ? String(refusedField.validationMessage) : '';
}
