// The errors that the application shows. Severity comes from the markup, then from colour, and last from the wording.

import { CELLS, CONTROLS, DIALOGS, FIELDS, HEADINGS } from '../data/selectors.js';
import { addedAt, lastAdditionAt, sinceAction } from '../dom/changes.js';
import { channelsOf } from '../dom/colour.js';
import { onWindow } from '../dom/events.js';
import { shareOfViewport } from '../dom/layers.js';
import { markupWords } from '../dom/markup-words.js';
import { perEdition } from '../dom/memo.js';
import { referredTo } from '../dom/references.js';
import { boxOf, isPainted, isShown, styleOf } from '../dom/sight.js';
import { everywhere, focusedElement, holds, inside, matchesAny, nearest, parentOf, upFrom } from '../dom/tree.js';
import { asLabel, HAS_WORDS, tidy } from '../dom/words.js';
import { choiceName } from '../model/choices.js';
import { headerOver } from '../model/columns.js';
import { faceOf } from '../model/faces.js';
import { fieldValue } from '../model/fields.js';
import { nativeName } from '../model/names.js';
import { phrasesIn } from '../model/phrases.js';
import { isLarge, shownText, textOf } from '../model/text.js';
import { MARKS } from '../widgets/marks.js';
import { lastAction } from './action.js';
/** @import { Phrase } from '../model/phrases.js' */

const ANNOUNCED = '[role=alert], [role=alertdialog], [aria-live=assertive]';
const MARKED = ['error', 'danger', 'invalid', 'critical', 'negative', 'fail', 'destructive']
  .map((word) => `[class*=${word} i]`)
  .join();
const SEVERE = / (error|errors|danger|invalid|critical|fatal|negative|failed|failure|destructive) /;
const MILD = / (warn|warning|caution|success|confirmation|positive|info|information|informative|informational) /;
const MESSAGE_LIKE =
  / (alert|message|messages|msg|toast|notification|notice|banner|feedback|flash|snackbar|callout|validation|help|helper|hint) /;
const REFUSAL =
  /\b(could ?n[o']t|can ?not|can't|unable to|fail(s|ed|ure)?|errors?|invalid|not valid|incorrect|is required|are required|must|not (allowed|permitted|authori[sz]ed|found|saved)|denied|rejected|went wrong|already exists?|exception)\b/i;
const NO_REFUSAL = /\b((no|0|zero|without) (errors?|failures?)|0 failed|successful(ly)?|cannot be undone)\b|\?/i;
const PLAIN_REFUSAL =
  /\b(could ?n[o']t|can ?not|can't|unable to|failed|went wrong|not (allowed|permitted|authori[sz]ed|saved)|denied)\b/i;
const DEMAND = /^(please )?(enter|select|choose|provide)\b|\b(too (long|short|large|small|many)|exceeds?)\b/i;
const LONGEST_MESSAGE = 1500;
const LONGEST_ENTRANCE = 1000;

/** @typedef {{ element: Element, text: string, isOfField?: boolean }} ShownError */

/** @type {ShownError[]} */
let errorsBefore = [];
/** The field that the browser's own validation last refused. @type {Element | undefined} */
let refusedField;

onWindow('invalid', ({ target }) => {
  // The browser shows its bubble on the field that it then focuses. A script's silent check focuses nothing.
  if (!(target instanceof Element) || (focusedElement() === target && !lastKeyWasEnter)) return;
  setTimeout(() => focusedElement() === target && (refusedField = target));
});
let lastKeyWasEnter = false;
onWindow('keydown', ({ key }) => (lastKeyWasEnter = key === 'Enter'));

const errorCandidates = perEdition(() => {
  const selectors = [
    ANNOUNCED,
    DIALOGS,
    MARKED,
    '[role=status], [aria-live=polite], [data-severity], [data-type=error], [severity], [aria-invalid=true]',
    MARKS.errors,
    MARKS.messages,
  ];
  return everywhere(selectors.filter(Boolean).join());
});

/** Notes after a field that are worded as complaints. With no markup to go by, they count only in red. */
const complaintsByFields = perEdition(() => {
  const wrappers = everywhere(FIELDS)
    .slice(0, 300)
    .flatMap((field) => [...upFrom(field).take(3)]);
  const notes = wrappers.flatMap(({ nextElementSibling: next }) => [next ?? [], next?.nextElementSibling ?? []].flat());
  return [...new Set(notes)].filter((note) => {
    if (isLarge(note) || note.matches(`${CONTROLS}, label, ${HEADINGS}`) || note.querySelector(CONTROLS)) return false;
    const text = tidy(note.textContent ?? '');
    // A legend such as "* These fields are required" is red too.
    return text.length < 200 && text.includes(' ') && !text.includes('*') && (REFUSAL.test(text) || DEMAND.test(text));
  });
});

/** @returns {ShownError[]} */
function shownErrors() {
  const errors = errorCandidates().flatMap((element) => errorIn(element) ?? []);
  const isKnown = (/** @type {Element} */ note) =>
    errors.some(({ element }) => holds(element, note) || holds(note, element));
  const red = complaintsByFields().filter(
    (note) => isShown(note) && severityOfColour(note) === 'error' && !isKnown(note),
  );
  errors.push(...red.map((element) => ({ element, text: textOf(element) })));
  const isInsideAnother = (/** @type {ShownError} */ error) =>
    errors.some((other) => other !== error && !other.isOfField && holds(other.element, error.element));
  // A list of messages is as many errors as it holds, so that one more is noticed.
  const holdsSeveral = (/** @type {ShownError} */ error) =>
    errors.filter((other) => other !== error && holds(error.element, other.element) && other.element.matches(ANNOUNCED))
      .length > 0;
  const lists = errors.filter((error) => !error.isOfField && holdsSeveral(error) && !error.element.matches(DIALOGS));
  errors.splice(0, errors.length, ...errors.filter((error) => !lists.includes(error)));
  return errors.filter((error) => error.isOfField || !isInsideAnother(error));
}

/**
 * @param {Element} element
 * @returns {ShownError | undefined}
 */
function errorIn(element) {
  if (element.matches(FIELDS) || element.getAttribute('aria-invalid') === 'true') return fieldError(element);
  if (!isShown(element) || (element.textContent?.length ?? 0) > 20 * LONGEST_MESSAGE || element === document.body)
    return undefined;
  const fields = inside(element, FIELDS).filter(faceOf);
  const isDeclared = matchesAny(element, MARKS.errors);
  if (fields.length && !element.matches(`${ANNOUNCED}, ${DIALOGS}`))
    return isDeclared && fields.length < 4 ? markedField(fields[0], element) : undefined;
  const text = tidy(shownText(element, (inner) => inner !== element && inner.matches('button, [role=button]')));
  if (!HAS_WORDS.test(text)) return undefined;
  return isDeclared || isErrorMessage(element, text, fields.length > 0)
    ? { element, text: text.slice(0, LONGEST_MESSAGE) }
    : undefined;
}

/**
 * @param {Element} element
 * @param {string} text
 * @param {boolean} hasFields
 */
function isErrorMessage(element, text, hasFields) {
  const isAnnounced = element.matches(ANNOUNCED) || matchesAny(element, MARKS.messages);
  const words = markupWords(element);
  if (!isAnnounced && element.matches(DIALOGS))
    return (
      (SEVERE.test(words) && !text.includes('?')) ||
      (!hasFields && (severityOfTitle(element) === 'error' || onlyRefuses(element, text)))
    );
  if (!isAnnounced && element.matches('[role=status], [aria-live]') && text.length < 400)
    return severityOf(element, text) === 'error' && !nearest(element, CELLS);
  if (!isAnnounced) {
    const isData =
      !!nearest(element, `${CONTROLS}, label, ${HEADINGS}`) ||
      (!!headerOver(element) && !nearest(element, CELLS)?.querySelector(FIELDS)) ||
      / (badge|chip|tag|pill|icon|btn|button|boundary|no|has|count|status) /.test(words);
    const isNamed =
      / errors? /.test(words) ||
      (SEVERE.test(words) && MESSAGE_LIKE.test(words)) ||
      (SEVERE.test(words) && (isBesideField(element) || isToast(element)));
    return isNamed && !isData && !MILD.test(words) && text.length < LONGEST_MESSAGE;
  }
  if (element.matches('[role=alertdialog]') && text.includes('?')) return severityOfTitle(element) === 'error';
  const severity = severityOf(element, text) ?? severityOfColour(element);
  return severity ? severity === 'error' : REFUSAL.test(text) && !NO_REFUSAL.test(text);
}

/**
 * A dialog with a sentence or two of refusal, and no choice to make.
 * @param {Element} dialog
 * @param {string} text
 */
function onlyRefuses(dialog, text) {
  if (!PLAIN_REFUSAL.test(text) || NO_REFUSAL.test(text) || text.length > 400) return false;
  const isButton = (/** @type {Phrase} */ { element }) => !!nearest(element, 'button, [role=button]');
  const phrases = phrasesIn(dialog).filter((phrase) => HAS_WORDS.test(phrase.text));
  const choices = phrases.filter(
    (phrase) => isButton(phrase) && !/^(close|x|retry|try again|details)$/i.test(phrase.text),
  );
  const sentences = phrases.filter((phrase) => !isButton(phrase));
  const refuses = sentences.some((phrase) => phrase.text.includes(' ') && PLAIN_REFUSAL.test(phrase.text));
  return refuses && choices.length < 2 && sentences.length < 5 && severityOf(dialog, text) !== 'mild';
}

/** @param {Element} element */
function isToast(element) {
  const layer = upFrom(element)
    .take(4)
    .find((at) => styleOf(at).position === 'fixed');
  return !!layer && shareOfViewport(layer) < 0.3 && !nearest(element, DIALOGS) && !inside(layer, FIELDS).length;
}

/** A message that fades or slides in is in the page a few frames before it can be seen. */
export function isMessageComing() {
  const now = performance.now();
  if (now - lastAdditionAt > LONGEST_ENTRANCE) return false;
  const isNew = (/** @type {Element} */ at) => now - (addedAt.get(at) ?? -Infinity) < LONGEST_ENTRANCE;
  return errorCandidates().some(
    (message) =>
      upFrom(message).some(isNew) &&
      HAS_WORDS.test(message.textContent ?? '') &&
      boxOf(message).width > 4 &&
      !isShown(message),
  );
}

/** @param {Element} element */
function isBesideField(element) {
  return upFrom(element)
    .take(3)
    .some((at) => at !== document.body && inside(at, FIELDS).length === 1 && boxOf(at).height < 160);
}

/**
 * @param {Element} message
 * @param {string} text
 * @returns {'error' | 'mild' | undefined}
 */
function severityOf(message, text) {
  const within = inside(message, '*')
    .slice(0, 200)
    .filter((inner) => !nearest(inner, 'button, [role=button]') && isPainted(inner));
  const around = upFrom(parentOf(message))
    .take(3)
    .filter(
      (at) =>
        !at.contains(document.body) &&
        !isLarge(at) &&
        !at.querySelector(FIELDS) &&
        textOf(at).length < text.length + 30,
    );
  for (const marked of [[message], within, [...around]]) {
    const iconWords = (/** @type {Element} */ icon) =>
      textOf(icon) ? '' : `${icon.getAttribute('aria-label')} ${icon.getAttribute('title')} ${nativeName(icon)}`;
    const words = marked.map((element) => `${markupWords(element)} ${iconWords(element).toLowerCase()} `).join('');
    if (SEVERE.test(words)) return 'error';
    if (MILD.test(words)) return 'mild';
  }
  return severityOfTitle(message);
}

/**
 * @param {Element} message
 * @returns {'error' | 'mild' | undefined}
 */
function severityOfTitle(message) {
  const title = phrasesIn(message).find((phrase) => HAS_WORDS.test(phrase.text))?.text ?? '';
  if (/^(\w+ )?errors?\s*($|[:!(–-])/i.test(title) && !/^(no|0) /i.test(title)) return 'error';
  return /^(warning|confirmation|information|success|note)\s*($|[:!(–-])/i.test(title) ? 'mild' : undefined;
}

/**
 * @param {Element} message
 * @returns {'error' | 'mild' | undefined}
 */
function severityOfColour(message) {
  const [style, words] = [styleOf(message), phrasesIn(message)[0]?.element ?? message];
  const border = parseFloat(style.borderLeftWidth) > 0 ? [style.borderLeftColor] : [];
  for (const [red, green, blue, alpha] of [styleOf(words).color, style.backgroundColor, ...border].map(channelsOf)) {
    const spread = Math.max(red, green, blue) - Math.min(red, green, blue);
    if (alpha === 0 || spread < 14) continue;
    if (red > green && red > blue && Math.abs(green - blue) < spread * 0.3) return 'error';
    // Blue and grey are as often the page's own colours.
    if (green > blue + 14 && green >= red * 0.55) return 'mild';
  }
  return undefined;
}

/**
 * @param {Element} field
 * @returns {ShownError | undefined}
 */
function fieldError(field) {
  const isInvalid = field.getAttribute('aria-invalid') === 'true' || matchesAny(field, MARKS.errors);
  if (!isInvalid || !faceOf(field)) return undefined;
  const notes = [...referredTo(field, 'aria-errormessage'), ...referredTo(field, 'aria-describedby')].filter(
    (note) => isShown(note) && textOf(note),
  );
  if (notes.length) return { element: field, text: notes.map(textOf).join(' '), isOfField: true };
  // Some forms mark every empty required field from the start, and show nothing.
  const wasMarked = errorsBefore.some((error) => error.element === field);
  return wasMarked || sinceAction.markedInvalid.has(field) || fieldValue(field) ? markedField(field, field) : undefined;
}

/**
 * @param {Element} field
 * @param {Element} element
 * @returns {ShownError}
 */
function markedField(field, element) {
  return { element, text: `"${asLabel(choiceName(field))}" is marked as invalid.`, isOfField: true };
}

export function rememberErrors() {
  errorsBefore = shownErrors();
  refusedField = undefined;
}

/** The errors that were not there when the action began. */
export function newErrors() {
  const unmatched = [...errorsBefore];
  const errors = shownErrors().filter((error) => {
    const same = unmatched.findIndex((old) => old.text === error.text);
    const old = same < 0 ? undefined : unmatched.splice(same, 1)[0];
    return !old || isSaidAgain(error, old);
  });
  // A field that was wrong already may be redrawn with the same mark.
  const texts = errors
    .sort((one, other) => Number(!!one.isOfField) - Number(!!other.isOfField))
    .map((error) => error.text);
  const refusal =
    refusedField instanceof HTMLInputElement ||
    refusedField instanceof HTMLSelectElement ||
    refusedField instanceof HTMLTextAreaElement
      ? [refusedField.validationMessage]
      : [];
  return [...new Set([...texts, ...refusal])].filter(
    (text, at, all) => text && !all.slice(0, at).some((earlier) => earlier.includes(text)),
  );
}

/**
 * A second Save that gets the same refusal has failed too. A message that is redrawn with the page round it has not.
 * @param {ShownError} error
 * @param {ShownError} old
 */
function isSaidAgain({ element }, old) {
  const pressed = lastAction.pressed?.element;
  if (!element.matches(`${ANNOUNCED}, ${DIALOGS}`) || !pressed?.isConnected || pressed.matches(FIELDS)) return false;
  return element !== old.element || sinceAction.rewritten.has(element);
}
