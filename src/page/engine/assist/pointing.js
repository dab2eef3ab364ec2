// What a person means by pointing at a spot, or by picking a label from the banner's list.

import { outline } from './outline.js';
import {
  allNamesOf,
  beginLook,
  boxOf,
  CONTROLS,
  faceOf,
  FIELDS,
  framedBoxOf,
  GROUPS,
  hold,
  holds,
  inside,
  isPressable,
  isSecret,
  isToggle,
  kindOf,
  matchOf,
  nearest,
  newNotes,
  parentOf,
  phraseOf,
  phrasesIn,
  reaches,
  readControl,
  REGIONS,
  showsPassword,
  textOf,
  upFrom,
} from './parts.js';
/** @import { Match } from '../act/held.js' */
/** @import { Part, Point } from '../api/bridge.js' */
/** @import { Phrase } from '../model/phrases.js' */
/** @import { PointedValue } from './bridge.js' */

/**
 * @param {Element} hit
 * @param {Point} point
 * @returns {Match | undefined}
 */
export function controlAt(hit, point) {
  const marked = nearest(hit, `label, ${CONTROLS}`);
  const control = marked instanceof HTMLLabelElement ? (marked.control ?? undefined) : marked;
  const isNamed = (/** @type {Element} */ element) => element.matches(FIELDS) || allNamesOf(element).length > 0;
  if (control && isNamed(control)) return { element: wholeField(control) };
  const field = upFrom(hit)
    .take(4)
    .flatMap((around) => inside(around, FIELDS))
    .find((each) => faceOf(each) && isPartOf(each, hit));
  if (field) return { element: wholeField(field) };
  const pressable = upFrom(hit).find(isPressable);
  const words = wordsAt(hit, point) ?? (pressable && phrasesIn(pressable)[0]);
  if (words) return { element: words.element, nodes: words.nodes };
  const icon = upFrom(hit)
    .take(3)
    .find((at) => at.matches('[title], [aria-label], [alt]') && !at.matches(REGIONS));
  const element = icon ?? control ?? pressable;
  return element && { element };
}

/**
 * @param {Element} field
 * @param {Element} hit
 */
function isPartOf(field, hit) {
  return (
    holds(isToggle(field) ? (faceOf(field) ?? field) : framedBoxOf(field), hit) ||
    (isToggle(field) && reaches(hit, { element: field }))
  );
}

/**
 * A date's segment stands for the date, and a list's own input for the list.
 * @param {Element} control
 */
export function wholeField(control) {
  const around =
    control.matches(FIELDS) && !isToggle(control)
      ? nearest(parentOf(control), `${GROUPS}, [role=combobox]`)
      : undefined;
  return around && (kindOf(around) === 'date' || (kindOf(around) === 'list' && !allNamesOf(control).length))
    ? around
    : control;
}

/**
 * @param {Element} hit
 * @param {Point} point
 */
function wordsAt(hit, { x, y }) {
  if (hit.getElementsByTagName('*').length > 60) return undefined;
  const isUnder = (/** @type {Phrase} */ { box }) =>
    x >= box.left - 4 && x <= box.right + 4 && y >= box.top - 4 && y <= box.bottom + 4;
  const phrases = phrasesIn(hit);
  return (
    phrases.find(isUnder) ??
    (phrases.length === 1 && boxOf(hit).height < 60 && boxOf(hit).width < 400 ? phrases[0] : undefined)
  );
}

/**
 * Its words. None if it is a secret.
 * @param {Match} match
 */
export function shownBy({ element, nodes }) {
  const text = nodes?.length ? (phraseOf(nodes[0])?.text ?? '') : textOf(element);
  return isSecret(element) || showsPassword(text) ? undefined : text;
}

/**
 * Outlines what the program has taken a person's pointing to mean, and reads it.
 * @param {Part} part
 * @returns {PointedValue | null}
 */
export function readPointed(part) {
  beginLook();
  const match = matchOf(part);
  if (!match) return null;
  outline(match.element);
  const reading = shownBy(match) === undefined ? null : readControl(hold(match, newNotes()));
  return { value: reading?.value ?? null, checked: reading && isToggle(match.element) ? reading.isChecked : null };
}

/** @param {Part} part */
export function showPicked(part) {
  beginLook();
  const element = matchOf(part)?.element;
  if (!element) return;
  (faceOf(element) ?? element).scrollIntoView({ block: 'center', behavior: 'instant' });
  beginLook();
  outline(element);
}
