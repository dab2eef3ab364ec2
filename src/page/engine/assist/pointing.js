// What a person means by pointing at a spot.

import {
  boxOf,
  CONTROLS,
  visiblePartOf,
  FIELDS,
  framedBoxOf,
  GROUPS,
  HAS_WORDS,
  hasName,
  holds,
  inside,
  isPressable,
  isSecret,
  isToggle,
  kindOf,
  nearest,
  parentOf,
  reaches,
  REGIONS,
  showsPassword,
  textOf,
  textsIn,
  upFrom,
} from '../api/parts.js';
/** @import { Match } from '../act/held.js' */
/** @import { Point } from '../api/bridge.js' */

/**
 * @param {Element} hit
 * @param {Point} point
 * @returns {Match | undefined}
 */
export function controlAt(hit, point) {
  const marked = nearest(hit, `label, ${CONTROLS}`);
  const control = marked instanceof HTMLLabelElement ? (marked.control ?? undefined) : marked;
  const isNamed = (/** @type {Element} */ element) => element.matches(FIELDS) || hasName(element);
  if (control && isNamed(control)) return { element: wholeField(control) };
  const field = upFrom(hit)
    .take(4)
    .flatMap((around) => inside(around, FIELDS))
    .find((each) => visiblePartOf(each) && isPartOf(each, hit));
  if (field) return { element: wholeField(field) };
  const pressable = upFrom(hit).find(isPressable);
  const words = wordsAt(hit, point) ?? (pressable && textsIn(pressable)[0]);
  if (words) return { element: parentOf(words) ?? hit, nodes: [words] };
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
    holds(isToggle(field) ? (visiblePartOf(field) ?? field) : framedBoxOf(field), hit) ||
    (isToggle(field) && reaches(hit, { element: field }))
  );
}

/** A date's segment stands for the date, and a list's own input for the list. @param {Element} control */
export function wholeField(control) {
  const around =
    control.matches(FIELDS) && !isToggle(control)
      ? nearest(parentOf(control), `${GROUPS}, [role=combobox]`)
      : undefined;
  return around && (kindOf(around) === 'date' || (kindOf(around) === 'list' && !hasName(control))) ? around : control;
}

/**
 * @param {Element} hit
 * @param {Point} point
 */
function wordsAt(hit, { x, y }) {
  if (hit.getElementsByTagName('*').length > 60) return undefined;
  const isUnder = (/** @type {DOMRect} */ box) =>
    x >= box.left - 4 && x <= box.right + 4 && y >= box.top - 4 && y <= box.bottom + 4;
  const texts = textsIn(hit);
  const isOnlyOne = texts.length === 1 && boxOf(hit).height < 60 && boxOf(hit).width < 400;
  const under = texts.filter((text) => isOnlyOne || isUnder(boxOf(text)));
  return under.find(({ data }) => HAS_WORDS.test(data)) ?? under[0];
}

/** Its words. None if it is a secret. @param {Match} match */
export function shownBy({ element }) {
  const text = textOf(element);
  return isSecret(element) || showsPassword(text) ? undefined : text;
}
