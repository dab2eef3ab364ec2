// Which form each action was done in, so that a sign-in's can be left out once it is known to be one.

import { newId } from './messages.js';
import { barrierOver, beginLook, FIELDS, formAround, inside, isShown, mightBeginSignIn } from './parts.js';
/** @import { FormUsed } from './bridge.js' */

/** With more fields than this, a form is no sign-in, whatever the person says. */
const MOST_FIELDS_OF_A_SIGN_IN = 6;

/** @type {Map<string, WeakRef<Element>>} */
const formsById = new Map();
/** @type {WeakMap<Element, string>} */
const formIds = new WeakMap();

/**
 * @param {Element | undefined} control
 * @returns {FormUsed | null}
 */
export function formUsed(control) {
  const form = control?.isConnected ? formAround(control) : undefined;
  const count = form
    ? inside(form, FIELDS)
        .values()
        .filter(isShown)
        .take(MOST_FIELDS_OF_A_SIGN_IN + 1)
        .toArray().length
    : 0;
  if (!control || !form || !count || count > MOST_FIELDS_OF_A_SIGN_IN) return null;
  const id = formIds.get(form) ?? newId();
  formIds.set(form, id);
  formsById.set(id, new WeakRef(form));
  return { id, asksWho: control.matches(FIELDS) && mightBeginSignIn(control) };
}

export function formsShown() {
  beginLook();
  const isInUse = (/** @type {Element | undefined} */ form) =>
    !!form?.isConnected && isShown(form) && !barrierOver(form);
  return [...formsById].filter(([, form]) => isInUse(form.deref())).map(([id]) => id);
}
