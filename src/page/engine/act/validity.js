// What the browser's own validation has refused since the action began.
import { onWindow } from '../dom/events.js';
import { focusedElement } from '../dom/tree.js';

/** @type {Element | undefined} */
let refusedField;
let lastKeyWasEnter = false;

onWindow('invalid', ({ target }) => {
  // The browser shows its bubble on the field that it then focuses. A script's silent check focuses nothing.
  if (!(target instanceof Element) || (focusedElement() === target && !lastKeyWasEnter)) return;
  setTimeout(() => focusedElement() === target && (refusedField = target));
});
onWindow('keydown', ({ key }) => (lastKeyWasEnter = key === 'Enter'));

export function forgetValidity() {
  refusedField = undefined;
}

/** The words in the browser's own bubble. */
export function browsersRefusal() {
  return refusedField && 'validationMessage' in refusedField ? String(refusedField.validationMessage) : '';
}
