// A list's arrow that is drawn with an input.

import { CLASS_WORDS } from '../data/class-words.js';
import { FIELDS } from '../data/selectors.js';
import { boxOf, isShown, onOneLine, overlapAcross, styleOf } from '../dom/sight.js';
import { inside, upFrom } from '../dom/tree.js';
import { HAS_WORDS, markupWords } from '../dom/words.js';
import { takesText } from '../widgets/native.js';

const WIDEST_ICON = 48;
const WIDEST_GAP = 12;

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
function touches(one, other) {
  return isShown(one) && onOneLine(boxOf(one), boxOf(other)) && -overlapAcross(boxOf(one), boxOf(other)) < WIDEST_GAP;
}
