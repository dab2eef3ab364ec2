// What a field holds.

import { CLASS_WORDS } from '../data/class-words.js';
import { CONTROL_WORDS } from '../data/control-words.js';
import { channelsOf } from '../dom/colour.js';
import { markupWords } from '../dom/markup-words.js';
import { referredTo } from '../dom/references.js';
import { boxOf, isShown, overlapDown, styleOf } from '../dom/sight.js';
import { holds, inside, nearest, upFrom } from '../dom/tree.js';
import { asLabel, DROP_DOWN_MARK, HAS_WORDS } from '../dom/words.js';
import { askFamilies } from '../widgets/families.js';
import { takesText } from '../widgets/native.js';
import { isCross } from './arrows.js';
import { chosenIn } from './choices.js';
import { framedBoxOf, widgetOf } from './faces.js';
import { isToggle, kindOf, labelsOf } from './kinds.js';
import { captions } from './names.js';
import { phrasesIn } from './phrases.js';
import { isChecked } from './states.js';
import { isLarge, textOf } from './text.js';
/** @import { Phrase } from './phrases.js' */

/**
 * @param {Element} field
 * @returns {string}
 */
export function fieldValue(field) {
  if (isToggle(field)) return String(isChecked(field));
  const [kind, own] = [kindOf(field), askFamilies('value', field)];
  // A list's input is often only its filter, and what is chosen is drawn beside it.
  if (own !== undefined && (kind !== 'list' || field instanceof HTMLSelectElement || (own && isShown(field))))
    return own;
  if (kind === 'list') return shownChoices(field).join(', ') || (own ?? '');
  if (kind === 'group') return chosenIn(field);
  if (kind === 'date')
    return phrasesIn(field)
      .filter((phrase) => !isOwnLabel(phrase, field))
      .map((phrase) => phrase.text)
      .join('');
  if (takesText(field)) return field.innerText;
  return (
    withoutCross(textOf(field).replace(DROP_DOWN_MARK, '')) ||
    (field.getAttribute('aria-valuetext') ?? field.getAttribute('aria-valuenow') ?? field.getAttribute('value') ?? '')
  );
}

/**
 * @param {Phrase} phrase
 * @param {Element} field
 */
function isOwnLabel({ element, text }, field) {
  const labels = [...labelsOf(field), ...referredTo(field, 'aria-labelledby')].filter(
    (label) => !holds(label, field) && !holds(field, label),
  );
  // Some lists show their value where the placeholder was, and only its colour changes.
  const isInFullInk = field instanceof HTMLInputElement && styleOf(field).color === styleOf(element).color;
  const isHint = upFrom(element)
    .take(2)
    .some(
      (at) =>
        (CLASS_WORDS.placeholder.test(markupWords(at)) && !isInFullInk) ||
        at.hasAttribute('data-placeholder') ||
        /placeholder/.test(at.id),
    );
  const repeatsLabel = labels.some((label) => asLabel(textOf(label)) === asLabel(text));
  return (
    isHint ||
    repeatsLabel ||
    !!nearest(element, 'legend') ||
    [...labels, ...referredTo(field, 'aria-describedby').filter((note) => !holds(field, note))].some((label) =>
      holds(label, element),
    )
  );
}

/**
 * What a list shows as chosen, apart from what is typed: its text, or each of its chips.
 * @param {Element} field
 */
export function shownChoices(field) {
  const typed = inside(field, 'input').filter(isShown).map(fieldValue).filter(Boolean);
  const holder = field instanceof HTMLInputElement || !textOf(field) ? widgetOf(field) : field;
  const isChoice = (/** @type {Phrase} */ phrase) =>
    HAS_WORDS.test(phrase.text) &&
    !isOwnLabel(phrase, field) &&
    asLabel(phrase.text) !== asLabel(captions.get(field) ?? '') &&
    !isInOpenList(phrase.element, field) &&
    !isCross(phrase.element);
  // Chips that are set in a line of text run together as one phrase.
  const isChip = (/** @type {Element} */ part) =>
    !isLarge(part) &&
    channelsOf(styleOf(part).backgroundColor)[3] > 0 &&
    !holds(part, field) &&
    !isInOpenList(part, field);
  const choices = phrasesIn(holder)
    .filter(isChoice)
    .flatMap((phrase) => {
      const chips = new Set(
        phrase.nodes.map((node) =>
          upFrom(node)
            .take(3)
            .find((at) => holds(holder, at) && isChip(at)),
        ),
      );
      return chips.size > 1 && !chips.has(undefined)
        ? [...chips].map((chip) => (chip ? textOf(chip) : ''))
        : [phrase.text];
    });
  return [...choices.map(withoutCross), ...typed];
}

/**
 * @param {Element} element
 * @param {Element} field
 */
function isInOpenList(element, field) {
  const box = boxOf(framedBoxOf(field));
  return !!nearest(element, '[role=listbox], [role=option]') && overlapDown(box, boxOf(element)) <= 0;
}

/**
 * Its first option only asks for a choice.
 * @param {HTMLSelectElement} list
 */
export function showsPrompt({ value, selectedOptions: [option] }) {
  return !!option && !value && (option.disabled || !!option.hidden || CONTROL_WORDS.prompt.test(option.label));
}

/** @param {string} text of a chip */
function withoutCross(text) {
  return text.replace(/^[×✕✖⨯] ?| ?[×✕✖⨯]$/g, '');
}
