// The labels that are there, for a person to choose from.

import { CLASS_WORDS } from '../data/class-words.js';
import { COLUMN_HEADERS, CONTROLS, GROUPS, LABELLED, READOUTS } from '../data/selectors.js';
import { barrierOver } from '../dom/layers.js';
import { markupWords } from '../dom/markup-words.js';
import { perLook } from '../dom/memo.js';
import { everywhere, holds, nearest, upFrom } from '../dom/tree.js';
import { asLabel, LONGEST_LABEL } from '../dom/words.js';
import { isDrawnArrow } from '../model/arrows.js';
import { holdsChoices } from '../model/choices.js';
import { faceOf } from '../model/faces.js';
import { isPressable, isToggle, kindOf } from '../model/kinds.js';
import { drawnTooltipsOf, namesOf, promptsOf, RUNGS } from '../model/names.js';
import { allTextNodes, isCaptionLike, phraseOf } from '../model/phrases.js';
import { titlesOver } from '../model/sections.js';
import { findMatches } from './find.js';
/** @import { Want } from '../api/bridge.js' */
/** @import { Found } from './find.js' */
/** @import { Phrase } from '../model/phrases.js' */
/** @import { Kind } from '../widgets/families.js' */

const MOST_LISTED = 500;

/**
 * What an action would look for to reach it.
 * @param {Element} control
 * @returns {Want}
 */
export function wantFor(control) {
  if (isToggle(control)) return 'toggle';
  const wants = /** @type {Partial<Record<Kind, Want>>} */ ({
    field: 'fill',
    date: 'fill',
    list: 'choose',
    group: 'choose',
    'file field': 'file',
    value: 'read',
    slider: 'read',
  });
  return wants[kindOf(control)] ?? 'press';
}

/**
 * Its names, in the order of the chain.
 * @param {Element} control
 */
export function allNamesOf(control) {
  return [...RUNGS, undefined]
    .values()
    .flatMap((rung) => (rung ? namesOf(control, rung) : [...promptsOf(control), ...drawnTooltipsOf(control)]))
    .map(asLabel)
    .filter((name) => name && name.length <= LONGEST_LABEL);
}

/**
 * @param {Found | undefined} found
 * @param {Element} control
 * @returns {number} its place among the matches, or -1
 */
function placeAmong(found, control) {
  return (
    found?.matches.findIndex(
      ({ element }) => holds(control, element) || (!element.matches(CONTROLS) && holds(element, control)),
    ) ?? -1
  );
}

/** @type {(query: string) => Found | null} */
const foundFor = perLook((query) => findMatches(JSON.parse(query)) ?? null);

/** Every control that a person could use, and every piece of plain text that answers a click. */
function usableControls() {
  const controls = everywhere(`${CONTROLS}, ${GROUPS}, ${READOUTS}`).filter(
    (control) => kindOf(control) !== 'text' && holdsChoices(control) && !isDrawnArrow(control),
  );
  const few = allTextNodes().length < 5000 ? allTextNodes() : [];
  const clickable = few.flatMap(({ node }) => upFrom(node).find(isPressable) ?? []);
  return [...new Set([...controls, ...clickable])].filter((control) => faceOf(control) && !barrierOver(control));
}

/**
 * Past the limit, those that share most of their letters with the wanted label are kept.
 * @param {string} near
 * @param {Want} want
 * @returns {{ control: Element, text: string, kind: string, want: Want, section: string | null }[]}
 */
export function listLabels(near, want) {
  const pairs = [...near.toLowerCase()].map((_, at, letters) => letters.slice(at, at + 2).join(''));
  const times = new Map();
  const named = usableControls().flatMap((control) => {
    const first = allNamesOf(control).next().value ?? '';
    times.set(first, (times.get(first) ?? 0) + 1);
    return first && times.get(first) <= 20
      ? [{ control, shared: pairs.filter((pair) => first.toLowerCase().includes(pair)).length }]
      : [];
  });
  const kept =
    named.length > MOST_LISTED ? named.sort((one, other) => other.shared - one.shared).slice(0, MOST_LISTED) : named;
  const controls = kept.flatMap(
    ({ control }) => listed(control, allNamesOf(control), wantFor(control), kindOf(control)) ?? [],
  );
  return [...controls, ...(want === 'read' ? listCaptions() : [])].slice(0, MOST_LISTED);
}

/** The captions of values that are plain text. */
function listCaptions() {
  const phrases = allTextNodes()
    .slice(0, 2000)
    .flatMap(({ node }) => phraseOf(node) ?? []);
  const isCaption = (/** @type {Phrase} */ { text, element }) =>
    isCaptionLike(text) ||
    !!nearest(element, `label, dt, ${COLUMN_HEADERS}`) ||
    CLASS_WORDS.caption.test(markupWords(element));
  return [...new Set(phrases)]
    .filter(isCaption)
    .slice(0, 100)
    .flatMap(({ text }) => {
      const value = foundFor(JSON.stringify({ label: asLabel(text), want: 'read' }))?.matches[0];
      return (
        (value &&
          !value.element.matches(LABELLED) &&
          listed(value.element, [asLabel(text)].values(), 'read', value.isCell ? 'column' : 'value')) ||
        []
      );
    });
}

/**
 * Under the first of its names that leads back to it.
 * @param {Element} control
 * @param {IteratorObject<string>} names
 * @param {Want} want
 * @param {string} kind
 */
function listed(control, names, want, kind) {
  const leadsBack = (/** @type {string} */ label, /** @type {string | null} */ section) =>
    placeAmong(foundFor(JSON.stringify({ label, want, section })) ?? undefined, control) >= 0;
  const title = titlesOver(control).next().value ?? null;
  for (const text of names) {
    const section = [title, null].find((each) => leadsBack(text, each));
    if (section !== undefined) return { control, text, kind, want, section };
  }
  return undefined;
}

/**
 * @param {string} near
 * @param {Want} want
 */
export function labelsHere(near, want) {
  return listLabels(near, want).map(({ text, kind, section }) => ({ text, kind, section }));
}
