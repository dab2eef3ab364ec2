// What a person sees of a control, which is often not the element that holds its value.

import { FIELDS } from '../data/selectors.js';
import { perLook } from '../dom/memo.js';
import { boxOf, isPainted, isShown, styleOf } from '../dom/sight.js';
import { holds, inside, parentOf, upFrom } from '../dom/tree.js';
import { takesText } from '../widgets/native.js';
import { isToggle, kindOf, labelsOf } from './kinds.js';

/** @param {Element} field */
export function framedBoxOf(field) {
  const framed = upFrom(field)
    .take(5)
    .find((at) => parseFloat(styleOf(at).borderBottomWidth) > 0);
  return framed && holds(widgetOf(field), framed) ? framed : field;
}

/**
 * What a person sees of a control and would point at. A styled box, file button or list hides its real input.
 * @type {(control: Element) => Element | null}
 */
export const visiblePartOf = perLook((control) => {
  if (isShown(control) && (boxOf(control).width > 4 || kindOf(control) !== 'list')) return control;
  const [kind, parent] = [kindOf(control), parentOf(control)];
  if (!parent || !control.matches(FIELDS)) return null;
  const isLaidOut = control.checkVisibility({ visibilityProperty: true });
  const wrapper = () => {
    const around = upFrom(parent)
      .take(3)
      .find((at) => isShown(at) && boxOf(at).width > 4);
    const isOnlyVeiled = isPainted(parent) || (kind === 'list' && parent.childElementCount === 1);
    return around && isLaidOut && isOnlyVeiled && isWrapperOf(around, control) ? around : null;
  };
  if (isToggle(control) || kind === 'file field') return labelsOf(control).find(isShown) ?? wrapper();
  const isEmptyValue = kind === 'field' && !takesText(control);
  return (kind === 'list' &&
    !(control instanceof HTMLSelectElement && boxOf(control).width <= control.currentCSSZoom)) ||
    isEmptyValue
    ? wrapper()
    : null;
});

/**
 * @param {Element} around
 * @param {Element} control
 */
function isWrapperOf(around, control) {
  const others = inside(around, FIELDS).filter((field) => !holds(field, control) && !holds(control, field));
  return boxOf(around).height < 120 && !others.some(isShown);
}

/**
 * The whole of a field as it is drawn: its box with the chips, icons and hints inside.
 * @type {(control: Element) => Element}
 */
export const widgetOf = perLook((control) => {
  const visible = visiblePartOf(control) ?? control;
  let widget = visible;
  for (const at of upFrom(parentOf(visible)).take(6)) {
    const [inner, outer] = [boxOf(widget), boxOf(at)];
    const isFramed = [styleOf(widget).borderBottomWidth, styleOf(widget).borderLeftWidth].every(
      (width) => parseFloat(width) > 0,
    );
    const grows = outer.height > inner.height + 4 || outer.width > inner.width + 60;
    if ((isFramed && grows) || at === document.body || outer.height > inner.height + 90) break;
    // The input of a list beside it may be transparent.
    const isDrawn = (/** @type {Element} */ field) =>
      isShown(field) || (kindOf(field) === 'list' && !holds(visiblePartOf(field) ?? control, control));
    if (inside(at, FIELDS).some((field) => !holds(field, control) && !holds(widget, field) && isDrawn(field))) break;
    widget = at;
  }
  return widget;
});
