// What a control that was found shows now.

import { FIELDS } from '../data/selectors.js';
import { askHook } from '../dom/hook.js';
import { inside } from '../dom/tree.js';
import { INVISIBLE, tidy } from '../dom/words.js';
import { choiceName, choicesIn, chosenIn } from '../model/choices.js';
import { fieldValue, shownChoices, showsPrompt } from '../model/fields.js';
import { kindOf } from '../model/kinds.js';
import { phraseOf, phrasesIn } from '../model/phrases.js';
import { isChecked } from '../model/states.js';
import { isLarge, withDrawnSign } from '../model/text.js';
import { takesText } from '../widgets/native.js';
/** @import { AfterPick } from '../api/bridge.js' */
/** @import { Held } from './held.js' */

/**
 * What the held control shows now.
 * @param {Held} held
 */
export function readControl(held) {
  if (!held.element.isConnected) return null;
  const { element, nodes, isAfterColon, isForGroup } = held;
  const phrase =
    nodes &&
    [...new Set(nodes.map(phraseOf))]
      .map((each) => each?.text ?? '')
      .join(' ')
      .replace(/ ([,;]) /g, '$1 ');
  const value = isAfterColon ? phrase?.slice(phrase.indexOf(': ') + 2) : phrase;
  return {
    value: withDrawnSign(element, value ?? (isForGroup ? chosenIn(element) : fieldValue(element))).toWellFormed(),
    isChecked: isChecked(element),
    isPrompt: element instanceof HTMLSelectElement && showsPrompt(element),
    isMixed:
      element.getAttribute('aria-checked') === 'mixed' ||
      (element instanceof HTMLInputElement && element.indeterminate),
  };
}

/**
 * Whether the held control's value is that one. In a field, spaces inside the value count.
 * @param {Held} held
 * @param {string} expected
 */
export function compareValue(held, expected) {
  const value = readControl(held)?.value;
  if (value === undefined) return null;
  const asTyped = (/** @type {string} */ text) =>
    text
      .replace(INVISIBLE, '')
      .normalize('NFC')
      .replace(/\r/g, '')
      .replace(/[^\S\n]/g, ' ')
      .trim();
  const [shown, wanted] = [value, expected].map(held.element.matches('input, textarea') ? asTyped : tidy);
  const isSame = shown === wanted || (!held.nodes && amountWithoutCurrency(held.element) === wanted);
  return { value: shown, holds: isSame };
}

/**
 * All that the held field shows of what is chosen in it.
 * @param {Held} held
 * @returns {AfterPick | null}
 */
export function readChoice(held) {
  const value = readControl(held)?.value;
  if (value === undefined) return null;
  const { element, notes } = held;
  const inBoxes = [element, ...inside(element, 'input')]
    .filter(takesText)
    .map((field) => (field instanceof HTMLInputElement ? field.value : field.innerText));
  const isChoices = /^(group|radio button)$/.test(kindOf(element));
  const drawn = isChoices
    ? choicesIn(element).filter(isChecked).map(choiceName)
    : element instanceof HTMLSelectElement || !element.matches(FIELDS)
      ? [value]
      : shownChoices(element).filter((choice) => !inBoxes.includes(choice));
  return {
    value,
    drawn: drawn.map((text) => text.toWellFormed()),
    inBoxes: inBoxes.map((text) => text.toWellFormed()),
    takesText: takesText(element),
    valueBefore: notes.valueBefore.toWellFormed(),
    typed: notes.typed.toWellFormed(),
    wasWritten: askHook('written'),
    otherOptions: notes.otherOptions,
  };
}

/**
 * A currency's sign that stands apart from the number, at the other end of a cell, is not read as part of it.
 * @param {Element} element
 */
function amountWithoutCurrency(element) {
  const phrases = element.matches(FIELDS) || isLarge(element) ? [] : phrasesIn(element);
  const amounts = phrases.filter(({ text }) => !/^([A-Z]{0,2}\p{Sc}|[A-Z]{3})$/u.test(text));
  return phrases.length === 2 && amounts.length === 1 && /\d/.test(amounts[0].text) ? amounts[0].text : undefined;
}
