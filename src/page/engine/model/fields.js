// What a field holds. `screen/shown.rs` reads a value that is drawn beside the field's own.

import { isShown } from '../dom/sight.js';
import { holds, readingOrder } from '../dom/tree.js';
import { tidy } from '../dom/words.js';
import { askFamilies } from '../widgets/families.js';
import { takesText } from '../widgets/native.js';
import { isToggle, kindOf, segmentsOf } from './kinds.js';
import { isChecked } from './states.js';
import { textOf, textsIn } from './text.js';
import { widgetOf } from './visible-parts.js';

/** Those that `fill` has typed in, whatever they were called. @type {WeakSet<Element>} */
export const typedFields = new WeakSet();

/** @param {Element} field */
export function fieldValue(field) {
  if (isToggle(field)) return String(isChecked(field));
  const own = askFamilies('value', field);
  if (own !== undefined || isChoiceDrawn(field)) return own ?? '';
  if (kindOf(field) === 'date') return dateIn(segmentsOf(field), field);
  if (takesText(field)) return field.innerText;
  const declared = ['aria-valuetext', 'aria-valuenow', 'value'].flatMap((name) => field.getAttribute(name) ?? []);
  return textOf(field) || (declared[0] ?? '');
}

/** A list's input is often only its filter, and what is chosen is drawn beside it. @param {Element} field */
export function isChoiceDrawn(field) {
  const showsOwn = () => field instanceof HTMLSelectElement || (!!askFamilies('value', field) && isShown(field));
  return kindOf(field) === 'list' && !showsOwn();
}

/** Its own texts, or else those in its frame. @param {Element} field */
export const textsOfField = (field) =>
  textsIn(textOf(field) && !(field instanceof HTMLInputElement) ? field : widgetOf(field));

/**
 * @param {Element[]} segments
 * @param {Element} date
 */
function dateIn([first, ...later], date) {
  const last = later.at(-1) ?? first;
  const isPart = (/** @type {Text} */ it) =>
    readingOrder(first, it) < 0 && (holds(last, it) || readingOrder(it, last) < 0);
  return tidy(
    textsIn(date)
      .filter(isPart)
      .map(({ data }) => data.trim())
      .join(''),
  );
}

/**
 * Of the browser's own list, if its chosen option has no value: whether a person could choose that again.
 * @param {Element} field
 */
export function isBlankOffered(field) {
  const option = field instanceof HTMLSelectElement && !field.value ? field.selectedOptions[0] : undefined;
  return option && !option.disabled && !option.hidden;
}
