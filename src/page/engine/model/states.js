// Whether a control is disabled, read-only or ticked.

import { TOGGLES } from '../data/selectors.js';
import { declaresItsState } from '../dom/changes.js';
import { matchesAny, nearest, upFrom } from '../dom/tree.js';
import { tidy } from '../dom/words.js';
import { MARKS } from '../widgets/marks.js';
import { saysOnly } from './text.js';

/** In English, French, German, Spanish, Portuguese, Italian, Dutch, Japanese and Chinese. */
const STATE_NAMES = {
  ticked: /^(checked|ticked|yes|true|on|selected|oui|coché|ja|wahr|sí|sì|sim|はい|是)$/iu,
  unticked: /^(not checked|unchecked|unticked|no|false|off|not selected|non|décoché|nein|falsch|não|nee|いいえ|否)$/iu,
};

/** @param {Element} toggle */
export function isChecked(toggle) {
  if (pictureOfTick(toggle)) return pictureOfTick(toggle) === 'ticked';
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

/**
 * A checkbox that cannot be changed is often only a picture, whose name says its state.
 * @param {Element} element
 */
export function pictureOfTick(element) {
  if (!element.matches('img, svg, i, span, [role=img]') || element.matches(TOGGLES)) return undefined;
  const names = ['alt', 'aria-label', 'title'].map((name) => tidy(element.getAttribute(name) ?? ''));
  return /** @type {const} */ (['ticked', 'unticked']).find((state) =>
    names.some((name) => STATE_NAMES[state].test(name)),
  );
}
