// What a capture tells of a control.

import { FIELDS, LABELLED, OPTIONS, PRESSABLES } from '../data/selectors.js';
import { sinceAction } from '../dom/changes.js';
import { channelsOf } from '../dom/colour.js';
import { contentBeside, isShown, styleOf } from '../dom/sight.js';
import { referredTo } from '../dom/references.js';
import { allRoots, everywhere, inside, shadowOf, upFrom } from '../dom/tree.js';
import { HAS_WORDS, markupWords } from '../dom/words.js';
import { isDrawnArrow } from '../model/arrows.js';
import { holdsChoices } from '../model/choices.js';
import { visiblePartOf } from '../model/visible-parts.js';
import { fieldValue, isBlankOffered, isChoiceDrawn, textsOfField, typedFields } from '../model/fields.js';
import { isPressable, isSetOfButtons, kindOf, labelsOf } from '../model/kinds.js';
import { accessibleName, declaredLabelsOf, promptsOf } from '../model/names.js';
import { isSecret } from '../model/secrets.js';
import { isDisabled, isReadOnly } from '../model/states.js';
import { drawnWordsOf } from '../model/text.js';
import { askFamilies } from '../widgets/families.js';
import { takesText } from '../widgets/native.js';
import { idOf } from './elements.js';
import { numberFor } from './looks.js';
/** @import { ControlPiece } from '../api/bridge.js' */

/**
 * @typedef {object} Interest whether a text could be what is sought
 * @property {(text: string) => boolean} isOption
 * @property {(text: string) => boolean} [isLabel] absent if every name is wanted
 */

const MOST_OPTIONS = 20;
/** A longer list is of countries, currencies or records. */
const MOST_KEPT_OPTIONS = 60;
/** These say nothing of what a link or a button does. */
const TRACKING =
  /^data-(test|cy|qa|track|analytics|ga|gtm|v-|tooltip|tippy|toggle$|placement|disable-with|original-title)/;

/** What is seen of it, if it holds a value. @param {Element} element */
export function visiblePartOfField(element) {
  const isEditor = element === document.body && document.designMode === 'on';
  const isField =
    (element.matches(LABELLED) || isSetOfButtons(element)) && kindOf(element) !== 'text' && !isDrawnArrow(element);
  return isEditor || (isField && holdsChoices(element)) ? visiblePartOf(element) : null;
}

/** @param {string[]} names */
export function distinct(names) {
  const worded = [...new Set(names.map((name) => name.trim().toWellFormed()))].filter(Boolean);
  return worded.length ? worded : undefined;
}

/**
 * @param {Element} field
 * @param {Interest} interest
 * @returns {ControlPiece}
 */
export function fieldOf(field, interest) {
  const [isList, isInput] = [field instanceof HTMLSelectElement, field instanceof HTMLInputElement];
  const options =
    field instanceof HTMLSelectElement
      ? [...field.options].filter(({ text }, at) => at < MOST_OPTIONS || interest.isOption(text))
      : undefined;
  const prompt = field.getAttribute('placeholder') ?? field.getAttribute('aria-placeholder');
  const kind = field === document.body ? 'field' : kindOf(field);
  return {
    kind,
    value: kind === 'group' || isSecret(field) ? undefined : fieldValue(field).toWellFormed(),
    isValuePageText: ((isList || (takesText(field) && Reflect.get(field, 'readOnly'))) && isShown(field)) || undefined,
    takesText: takesText(field) || undefined,
    isInput: isInput || undefined,
    shows: isChoiceDrawn(field) ? textsOfField(field).map(idOf) : undefined,
    colour: isInput && kind === 'list' ? numberFor(styleOf(field).color) : undefined,
    isBlankOffered: isBlankOffered(field),
    wasTypedIn: typedFields.has(field) || undefined,
    isReadOnly: isReadOnly(field) || undefined,
    labels: mayBeNamed(field, interest) ? distinct(declaredLabelsOf(field)) : undefined,
    prompt: prompt?.toWellFormed() || undefined,
    isPromptUnseen: (!!prompt && isPlaceholderUnseen(field)) || undefined,
    asks: distinct(promptsOf(field)),
    isDisabled: isDisabled(field) || undefined,
    inputName: field.getAttribute('name') ?? undefined,
    autocomplete: field.getAttribute('autocomplete') ?? undefined,
    ...(interest.isLabel ? {} : particularsOf(field)),
    isEdited: sinceAction.edited.has(field) || undefined,
    isRestyled: [field, field.parentNode].some((at) => at && sinceAction.restyled.has(at)) || undefined,
    options: options?.map(({ text }) => text.toWellFormed()),
  };
}

/**
 * What only a kept screen needs.
 * @param {Element} field
 * @returns {Partial<ControlPiece>}
 */
function particularsOf(field) {
  const isStarred = (/** @type {Element} */ label) =>
    label.classList.contains('required') || contentBeside(label).join().includes('*');
  const isList = field instanceof HTMLSelectElement;
  // Suggestions follow what was typed, so they are no options.
  const lists =
    kindOf(field) === 'list' && !(field instanceof HTMLInputElement) ? (askFamilies('popup', field) ?? []) : [];
  const options = isList
    ? [...field.options].filter(({ hidden }) => !hidden)
    : lists.flatMap((list) => inside(list, OPTIONS));
  const valueOf = (/** @type {Element} */ it) =>
    (it.getAttribute('value') ?? it.getAttribute('data-value') ?? '').toWellFormed();
  return {
    isRequired: field.matches('[required], [aria-required=true]') || labelsOf(field).some(isStarred) || undefined,
    choices:
      options.length && options.length <= MOST_KEPT_OPTIONS
        ? options.map((it) => [valueOf(it), it.textContent.toWellFormed()])
        : undefined,
    set: field.matches('input:is([type=checkbox], [type=radio])[name]')
      ? [field.getAttribute('name') ?? '', valueOf(field)]
      : undefined,
  };
}

/**
 * Working out a name reads styles. This rules most controls out without doing so.
 * @param {Element} control
 * @param {Interest} interest
 */
function mayBeNamed(control, { isLabel }) {
  const sources = [...labelsOf(control), ...referredTo(control, 'aria-labelledby')];
  if (
    !isLabel ||
    allRoots().length > 1 ||
    control.matches('fieldset, input:is([type=submit], [type=button], [type=reset], [type=image])')
  )
    return true;
  const all = control.matches(FIELDS) ? sources : [...sources, control];
  const isWritten = (/** @type {Element} */ source) =>
    HAS_WORDS.test(source.textContent) && !source.ariaLabel && !source.querySelector('[aria-label], [alt], input');
  return !all.every(isWritten) || isLabel(`${control.ariaLabel} ${all.map((source) => source.textContent).join(' ')}`);
}

/** @param {Element} field */
function isPlaceholderUnseen(field) {
  const { color, opacity } = getComputedStyle(field, '::placeholder');
  return channelsOf(color)[3] * Number(opacity) < 0.1 || color === styleOf(field).backgroundColor;
}

/**
 * @param {Element} element
 * @param {Interest} interest
 * @returns {ControlPiece | undefined}
 */
export function pressableOf(element, interest) {
  if (!isPressable(element) || !isShown(element)) return undefined;
  const isDimmed = upFrom(element)
    .take(2)
    .some((at) => /disabled/i.test(at.getAttribute('class') ?? '') && / disabled /.test(markupWords(at)));
  const isInput = element instanceof HTMLInputElement;
  const isDeclared = element.matches(PRESSABLES);
  const isNamed = isDeclared && mayBeNamed(element, interest);
  const effect = (isNamed || (isDeclared && element.hasAttribute('title'))) && effectOf(element);
  return {
    kind: isDeclared ? kindOf(element) : 'text',
    value: isInput ? element.value.toWellFormed() : undefined,
    isValuePageText: isInput || undefined,
    isDisabled: isDimmed || isDisabled(element) || undefined,
    spoken: isNamed ? spokenName(element) : undefined,
    drawnWords: isNamed ? drawnWordsOf(element) : undefined,
    effect: effect ? numberFor(effect) : undefined,
  };
}

/** None where it would only repeat the words on show, since working it out is slow. @param {Element} control */
function spokenName(control) {
  const isShownWhole = (/** @type {Node} */ node) =>
    node instanceof Element
      ? !node.matches('input, svg:has(title), [aria-label], [aria-labelledby], [alt]') &&
        !shadowOf(node) &&
        [...node.childNodes].every(isShownWhole)
      : !(node instanceof Text) || !/\S/.test(node.data) || isShown(node);
  const isPlain = HAS_WORDS.test(control.textContent) && isShownWhole(control);
  return isPlain ? undefined : accessibleName(control).trim().toWellFormed() || undefined;
}

/** What pressing it does, where its markup says all of that. @param {Element} control */
function effectOf(control) {
  const says = (/** @type {string} */ name) =>
    /^(on|data-|form|hx-|target$|download$|name$|value$)/.test(name) && !TRACKING.test(name);
  const details = () =>
    control
      .getAttributeNames()
      .filter(says)
      .sort()
      .map((name) => [name, control.getAttribute(name)]);
  if (control instanceof HTMLAnchorElement) return isRealAddress(control) && JSON.stringify([control.href, details()]);
  const { form, type } = /** @type {Partial<HTMLButtonElement>} */ (control);
  if (!form || type !== 'submit' || !(control.hasAttribute('type') || form.hasAttribute('action'))) return false;
  // A script may tell a button that only submits by default from its twins by its class.
  return JSON.stringify([
    everywhere('form').indexOf(form),
    details(),
    control.hasAttribute('type') || control.className,
  ]);
}

/**
 * `#` and `javascript:` only stand in for an address, and a script decides what happens.
 * @param {HTMLAnchorElement} link
 */
function isRealAddress(link) {
  const written = link.getAttribute('href')?.trim() ?? '';
  const isOnlyAnchor = written.startsWith('#') && !/^#!?\/./.test(written);
  return !!written && !isOnlyAnchor && /^https?:$/.test(link.protocol) && !link.href.endsWith('#');
}
