// What a person means by pointing at a spot, or by picking a label from the banner's list.

import { outline } from './outline.js';
import {
  allNamesOf,
  asLabel,
  beginLook,
  boxOf,
  CONTROLS,
  faceOf,
  FIELDS,
  findMatches,
  framedBoxOf,
  GROUPS,
  hold,
  holds,
  inside,
  isPressable,
  isSecret,
  isToggle,
  kindOf,
  listLabels,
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
  valueBeside,
} from './parts.js';
import { candidatesFor } from './proof.js';
/** @import { Point, Want } from '../api/bridge.js' */
/** @import { Catching } from './bridge.js' */
/** @import { Hints } from './proof.js' */
/** @import { Match } from '../find/find.js' */
/** @import { Phrase } from '../model/phrases.js' */

/** The controls of the banner's list, by their numbers. @type {Map<number, Match>} */
const listedControls = new Map();
/** @type {WeakMap<Node, number>} */
const listedNumbers = new WeakMap();

/**
 * @param {Element} hit
 * @param {Point} point
 * @returns {Match | undefined}
 */
export function controlAt(hit, point) {
  const marked = nearest(hit, `label, ${CONTROLS}`);
  const control = marked instanceof HTMLLabelElement ? (marked.control ?? undefined) : marked;
  const isNamed = (/** @type {Element} */ element) => element.matches(FIELDS) || !allNamesOf(element).next().done;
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
  return around && (kindOf(around) === 'date' || (kindOf(around) === 'list' && allNamesOf(control).next().done))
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
 * Pointing at a caption means its value.
 * @param {Match} match
 * @param {Want} want
 * @param {Hints} [ownHints]
 */
export function pointedAt(match, want, ownHints) {
  const text = match.nodes?.length ? (phraseOf(match.nodes[0])?.text ?? '') : textOf(match.element);
  let candidates = candidatesFor(match, want, ownHints);
  if (want === 'read' && match.nodes && !candidates.length) {
    const value = valueBeside(phraseOf(match.nodes[0]) ?? phrasesIn(match.element)[0]);
    const element = value instanceof Element ? value : value?.[0] && parentOf(value[0]);
    if (element)
      candidates = candidatesFor({ element, nodes: value instanceof Element ? undefined : value }, want, ownHints);
    candidates = candidates.filter(({ label }) => label === asLabel(text));
  }
  const [first] = candidates;
  const found = first && findMatches(first)?.matches[first.position];
  const isHidden = isSecret((found ?? match).element) || showsPassword(text);
  const reading = found && !isHidden ? readControl(hold(found, newNotes())) : null;
  outline((found ?? match).element);
  return {
    candidates: isHidden ? [] : candidates,
    value: reading?.value ?? (isHidden ? '' : text),
    checked: found && isToggle(found.element) ? reading?.isChecked : undefined,
  };
}

/** @param {Match} match */
export function numberInList(match) {
  const known = match.nodes?.[0] ?? match.element;
  const number = listedNumbers.get(known) ?? listedControls.size;
  listedNumbers.set(known, number);
  listedControls.set(number, match);
  return number;
}

/**
 * @param {string} near
 * @param {Want} want
 */
export function labelsToPick(near, want) {
  beginLook();
  return listLabels(near, want).map(({ control: element, text, kind, section }) => ({
    number: numberInList({ element }),
    text,
    kind,
    section,
  }));
}

/**
 * @param {number} number
 * @param {string} text under which it was listed
 * @param {Catching | undefined} catching
 */
export function pickListed(number, text, catching) {
  beginLook();
  const match = listedControls.get(number);
  if (!match?.element.isConnected || !catching) return [];
  const { element } = match;
  (faceOf(element) ?? element).scrollIntoView({ block: 'center', behavior: 'instant' });
  beginLook();
  const { candidates } = pointedAt(match, catching.want, catching.hints ?? undefined);
  return candidates.some(({ label }) => label === text) ? candidates.filter(({ label }) => label === text) : candidates;
}
