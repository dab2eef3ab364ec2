// A menu path: whether a group is open already, and which entries are its own.

import { HEADINGS, PRESSABLES } from '../data/selectors.js';
import { barrierOver } from '../dom/layers.js';
import { referredTo } from '../dom/references.js';
import { isShown, onOneLine, styleOf } from '../dom/sight.js';
import { holds, inside, nearest, readingOrder, upFrom } from '../dom/tree.js';
import { HAS_WORDS, tidy } from '../dom/words.js';
import { menuArrowOf } from '../model/arrows.js';
import { faceOf } from '../model/faces.js';
import { isPressable } from '../model/kinds.js';
import { phrasesIn } from '../model/phrases.js';
import { isInSection } from '../model/sections.js';
import { textOf } from '../model/text.js';
import { bestMatch, findMatches } from './find.js';
/** @import { Section } from '../data/selectors.js' */
/** @import { Match, Query } from './find.js' */
/** @import { Phrase } from '../model/phrases.js' */

/** The part of the path before this one. @type {{ match: Match, query: Query, wasClicked: boolean, shown: Set<Element> } | undefined} */
let menuParent;

/**
 * The "Expand …" or "Collapse …" link beside a group that has no `aria-expanded`.
 * @param {Element} group
 */
function disclosureBeside(group) {
  const name = textOf(group).toLowerCase();
  for (const link of upFrom(group)
    .take(4)
    .flatMap((around) => inside(around, ':is(a, button, [role=button]):is([title], [aria-label])'))) {
    const says = tidy(link.getAttribute('aria-label') ?? link.getAttribute('title') ?? '').toLowerCase();
    const verb = says.endsWith(` ${name}`) ? says.slice(0, -name.length - 1).replace(/:$/, '') : '';
    if ([...oracle.expand, ...oracle.collapse].includes(verb)) return { link, isOpen: oracle.collapse.includes(verb) };
  }
  return undefined;
}

/**
 * @param {Element} group
 * @returns {{ isOpen?: boolean, region?: Section }}
 */
function groupState(group) {
  const declaring = upFrom(group)
    .take(4)
    .find((at) => at.matches('[aria-expanded], summary') && holds(group, phrasesIn(at)[0]?.element ?? group));
  const disclosure = declaring ? undefined : disclosureBeside(group);
  const declared = declaring?.matches('summary')
    ? declaring.parentElement?.hasAttribute('open')
    : declaring?.getAttribute('aria-expanded') === 'true';
  const isOpen = declaring ? declared : disclosure?.isOpen;
  const controlled = declaring && [...referredTo(declaring, 'aria-controls'), ...referredTo(declaring, 'aria-owns')][0];
  if (controlled) return { isOpen, region: { container: controlled } };
  const isOther = (/** @type {Phrase} */ phrase) => !holds(group, phrase.element) && HAS_WORDS.test(phrase.text);
  const container = upFrom(group)
    .take(6)
    .find((at) => at !== document.body && phrasesIn(at).some(isOther));
  if (!container) return { isOpen };
  const [own] = phrasesIn(group);
  const start = (/** @type {Phrase} */ phrase) =>
    styleOf(group).direction === 'rtl' ? -phrase.box.right : phrase.box.left;
  const looksAlike = (/** @type {Phrase} */ phrase) =>
    ['fontWeight', 'fontSize'].every(
      (key) => Reflect.get(styleOf(phrase.element), key) === Reflect.get(styleOf(own.element), key),
    );
  const depthOf = (/** @type {Phrase} */ phrase) => upFrom(phrase.element).toArray().length;
  const isPeer = (/** @type {Phrase} */ phrase) =>
    !own ||
    (onOneLine(own.box, phrase.box) && depthOf(phrase) === depthOf(own)) ||
    (looksAlike(phrase) &&
      start(phrase) <= start(own) + 2 &&
      depthOf(phrase) <= depthOf(own) &&
      phrase.element.localName === own.element.localName);
  const end = phrasesIn(container).find(
    (phrase) => isOther(phrase) && readingOrder(group, phrase.element) < 0 && isPeer(phrase),
  );
  const endElement = end && (upFrom(end.element).find((at) => isPressable(at) && !holds(at, group)) ?? end.element);
  return { isOpen, region: { container, heading: group, end: endElement } };
}

/**
 * Notes a control as the group that `next` is in. Returns whether it is open already, and must not be clicked.
 * @param {Match} match
 * @param {Query} own
 * @param {Query} next
 */
export function enterGroup(match, own, next) {
  const { isOpen, region } = groupState(match.element);
  const shown = new Set(findMatches(next)?.matches.map((match) => match.element));
  const isBelow = (/** @type {Element} */ entry) =>
    !!region &&
    isInSection(region, entry) &&
    !holds(entry, match.element) &&
    !match.element.matches('[role=tab], a[href]:not([href^="#"])');
  const open = isOpen ?? [...shown].some(isBelow);
  menuParent = { match, query: own, wasClicked: !open, shown };
  return open;
}

/**
 * The same words may stand in another open group, so its own group's come first, and then what the click brought up.
 * @param {Query} query
 */
export function findInMenu(query) {
  if (!menuParent) return findMatches(query);
  const { match, wasClicked, shown } = menuParent;
  const isRedrawn = !match.element.isConnected;
  const group = isRedrawn ? bestMatch(findMatches(menuParent.query))?.element : match.element;
  const { isOpen, region } = group && faceOf(group) && !barrierOver(group) ? groupState(group) : {};
  const among = (/** @type {(element: Element) => boolean} */ admits) =>
    findMatches(query, (element) => admits(element) && !barrierOver(element) && !(group && holds(element, group)));
  const own = region && among((element) => isInSection(region, element));
  const isGroup = isOpen !== undefined;
  const brought = () => (isRedrawn && isGroup ? undefined : among((element) => !shown.has(element)));
  const hasEntries = () =>
    !!region &&
    inside(region.container, PRESSABLES).some(
      (entry) => isInSection(region, entry) && !holds(entry, group ?? null) && isShown(entry) && !!textOf(entry),
    );
  return (
    own ??
    (wasClicked ? brought() : undefined) ??
    (isGroup && (wasClicked || hasEntries()) ? undefined : among(() => true))
  );
}

/**
 * A person has clicked this part of a path by hand.
 * @param {Match} match
 * @param {Query} own
 * @param {Query} next
 */
export function noteGroupClicked(match, own, next) {
  const shown = new Set(findMatches(next)?.matches.map((each) => each.element));
  menuParent = { match, query: own, wasClicked: true, shown };
}

/**
 * What a person presses to open it: a split button's arrow, or the "Expand …" button of a title.
 * @param {Match} match
 * @returns {Match}
 */
export function openerOf(match) {
  const isTitle = !!nearest(match.element, HEADINGS) && !upFrom(match.element).some(isPressable);
  const opener = isTitle ? disclosureBeside(match.element)?.link : match.nodes ? undefined : menuArrowOf(match.element);
  return opener ? { element: opener } : match;
}
