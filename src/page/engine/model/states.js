// Whether a control is disabled, read-only or ticked.

import { declaresItsState } from '../dom/changes.js';
import { matchesAny, nearest, upFrom } from '../dom/tree.js';
import { MARKS } from '../widgets/marks.js';
import { saysOnly } from './text.js';

/** @param {Element} toggle */
export function isChecked(toggle) {
  // Some libraries cancel the input's own click, which leaves `checked` behind what they draw.
  if (toggle instanceof HTMLInputElement && !(declaresItsState.has(toggle) && toggle.hasAttribute('aria-checked')))
    return toggle.checked && !toggle.indeterminate;
  return ['aria-checked', 'aria-pressed', 'aria-selected'].some((name) => toggle.getAttribute(name) === 'true');
}

/** @param {Element} element */
export function isDisabled(element) {
  if (element.matches(':disabled') || nearest(element, '[aria-disabled=true]')) return true;
  const isMarked = (/** @type {Element} */ at) =>
    matchesAny(at, MARKS.disabled) ||
    (at.localName.includes('-') && at.matches('[disabled=""], [disabled=true], [disabled=disabled]')) ||
    at.classList.contains('disabled');
  return (
    !isReadOnly(element) &&
    upFrom(element)
      .take(3)
      .some((at) => isMarked(at) && saysOnly(at, element))
  );
}

/** @param {Element} element */
export function isReadOnly(element) {
  return element.hasAttribute('readonly') || element.getAttribute('aria-readonly') === 'true';
}
