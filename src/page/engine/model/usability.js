// Whether a control is enabled, and whether a value can be changed, for the checks that ask.

import { CELLS, CONTROLS, FIELDS } from '../data/selectors.js';
import { channelsOf } from '../dom/colour.js';
import { markupWords } from '../dom/words.js';
import { styleOf } from '../dom/sight.js';
import { inside, nearest, parentOf, upFrom } from '../dom/tree.js';
import { visiblePartOf } from './visible-parts.js';
import { isPressable, kindOf } from './kinds.js';
import { isDisabled, isReadOnly } from './states.js';
/** @import { Usability } from '../api/bridge.js' */

/** @param {Element} field */
function isEditable(field) {
  // A list's box often takes no typing, and is changed by choosing.
  const isLocked =
    kindOf(field) === 'list' && field.matches('input') ? field.matches('[aria-readonly=true]') : isReadOnly(field);
  return (
    !isLocked &&
    !isDisabled(field) &&
    !field.matches(':disabled') &&
    !nearest(field, '[aria-readonly=true]:not([role=grid])')
  );
}

/**
 * The browser ignores `readonly` on a list or a box, and a date's picker sets it only to keep typing out.
 * @param {Element} field
 */
function mayChangeByClick(field) {
  const isPicked =
    field.matches('select, [type=checkbox], [type=radio]') || / (\w*picker|flatpickr) /.test(markupWords(field));
  return (
    field.matches('[readonly]:not(:disabled, [aria-readonly=true], [aria-disabled=true])') &&
    isPicked &&
    takesClicks(field)
  );
}

/**
 * A read-only box on a grey ground may be how the page switches a field off, or only how it shows a value.
 * @param {Element} field
 */
function isGreyedOut(field) {
  const [red, green, blue, opacity] = channelsOf(styleOf(field).backgroundColor);
  return isReadOnly(field) && !isEditable(field) && opacity > 0 && Math.max(red, green, blue) < 245;
}

/**
 * A dialog may switch the pointer off for the whole page, which says nothing of one control.
 * @param {Element} control
 */
function takesClicks(control) {
  return styleOf(control).pointerEvents !== 'none' || styleOf(parentOf(control) ?? control).pointerEvents === 'none';
}

/**
 * @param {Element} element
 * @returns {Usability}
 */
export function usabilityOf(element) {
  const fields = element.matches(FIELDS) ? [element] : inside(element, FIELDS).filter(visiblePartOf);
  const control = upFrom(element)
    .take(4)
    .find((at) => at.matches(CONTROLS) || isPressable(at));
  const isOff =
    isDisabled(control ?? element) ||
    isDisabled(element) ||
    (!!control && !fields.length && !takesClicks(control)) ||
    (fields.length > 0 && fields.every(isDisabled));
  // A grid's cell shows its field only when it is clicked.
  const cell = nearest(element, CELLS);
  const mayOpenEditor =
    !nearest(element, '[aria-readonly=true]') &&
    (!!cell?.matches('[role=gridcell], [tabindex]') ||
      !!cell?.querySelector('[tabindex]:not(a, button)') ||
      (!!control && !control.matches('a[href]')));
  return {
    isEnabled: isOff ? false : (control || fields.length) && !fields.some(isGreyedOut) ? true : null,
    isReadOnly: fields.some(isEditable)
      ? false
      : (fields.length ? fields.some(mayChangeByClick) : mayOpenEditor)
        ? null
        : true,
  };
}
