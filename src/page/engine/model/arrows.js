// The small parts that are drawn beside a control: a list's arrow, a look-up's button, a chip's cross.

import { CLASS_WORDS } from '../data/class-words.js';
import { CONTROL_WORDS } from '../data/control-words.js';
import { FIELDS, PRESSABLES } from '../data/selectors.js';
import { markupWords } from '../dom/markup-words.js';
import { boxOf, isShown, onOneLine, overlapAcross, styleOf } from '../dom/sight.js';
import { commonAncestor, holds, inside, parentOf, readingOrder, upFrom } from '../dom/tree.js';
import { DROP_DOWN_MARK, HAS_WORDS } from '../dom/words.js';
import { takesText } from '../widgets/native.js';
import { isPressable, kindOf } from './kinds.js';
import { isLarge, textOf } from './text.js';

const WIDEST_ICON = 48;
const WIDEST_GAP = 12;
const CROSS = /^[×✕✖✗⨯xX]$/;

/**
 * Some toolkits draw a list's arrow with an `<input>`. It holds no value, and is no field.
 * @param {Element} element
 */
export function isDrawnArrow(element) {
  if (!(element instanceof HTMLInputElement) || !takesText(element) || !(element.readOnly || element.disabled))
    return false;
  const isDecoration = element.tabIndex < 0 || element.matches('[role=presentation], [aria-hidden=true]');
  const hasFieldBeside = () =>
    upFrom(element)
      .take(4)
      .some((at) => inside(at, FIELDS).some((other) => other !== element && touches(other, element)));
  return (
    boxOf(element).width <= WIDEST_ICON &&
    !HAS_WORDS.test(element.value) &&
    (isDecoration ||
      !!element.value.trim() ||
      CLASS_WORDS.arrow.test(markupWords(element)) ||
      styleOf(element).backgroundImage !== 'none') &&
    hasFieldBeside()
  );
}

/**
 * @param {Element} one
 * @param {Element} other
 */
export function touches(one, other) {
  return isShown(one) && onOneLine(boxOf(one), boxOf(other)) && -overlapAcross(boxOf(one), boxOf(other)) < WIDEST_GAP;
}

/**
 * The buttons without words that touch a control.
 * @param {Element} control
 */
function iconsBeside(control) {
  const near = upFrom(parentOf(control))
    .take(5)
    .filter((at) => !isLarge(at))
    .toArray()
    .at(-1);
  const isIcon = (/** @type {Element} */ other) =>
    !holds(other, control) &&
    !holds(control, other) &&
    isShown(other) &&
    boxOf(other).width <= WIDEST_ICON &&
    !HAS_WORDS.test(textOf(other)) &&
    touches(control, other);
  return near ? inside(near, `${PRESSABLES}, [aria-haspopup]`).filter(isIcon) : [];
}

/** @param {Element} icon */
function iconNames(icon) {
  return [icon, ...inside(icon, '*').slice(0, 3)].flatMap((part) =>
    ['aria-label', 'title', 'alt'].flatMap((name) => part.getAttribute(name) ?? []),
  );
}

/**
 * The button that opens a field's search dialog.
 * @param {Element} field
 */
export function lookUpButtonOf(field) {
  const searches = (/** @type {Element} */ icon) =>
    iconNames(icon).some((name) => CONTROL_WORDS.search.test(name)) || CLASS_WORDS.lookUp.test(markupWords(icon));
  return iconsBeside(field).find((icon) => searches(icon) && !icon.matches('[type=submit]'));
}

/**
 * The half of a split button that opens its menu.
 * @param {Element} face
 */
export function menuArrowOf(face) {
  const isButton = kindOf(face) === 'button' || CLASS_WORDS.button.test(markupWords(face));
  const opens = (/** @type {Element} */ icon) =>
    icon.matches('[aria-haspopup], [aria-expanded]') ||
    CLASS_WORDS.arrow.test(markupWords(icon)) ||
    DROP_DOWN_MARK.test(textOf(icon));
  const isJoined = (/** @type {Element} */ icon) =>
    -overlapAcross(boxOf(face), boxOf(icon)) < 3 && readingOrder(face, icon) < 0;
  // An icon with no sign of what it is for is taken for the arrow only if the two are all that their group holds.
  const isOtherHalf = (/** @type {Element} */ icon) =>
    iconNames(icon).every((name) => CONTROL_WORDS.more.test(name)) &&
    inside(commonAncestor(face, icon), PRESSABLES).filter(isShown).length === 2;
  if (!isButton || face.matches('[aria-haspopup]:not([aria-haspopup=false]), [aria-expanded]')) return undefined;
  return iconsBeside(face).find((icon) => isJoined(icon) && (opens(icon) || isOtherHalf(icon)));
}

/**
 * Whether it is the cross that takes a chosen value away.
 * @param {Element} element
 */
export function isCross(element) {
  const text = textOf(element);
  const removes = () =>
    iconNames(element).some((name) => CONTROL_WORDS.remove.test(name)) || CLASS_WORDS.remove.test(markupWords(element));
  return isPressable(element) && isShown(element) && (CROSS.test(text) || (!text && removes()));
}
