// Sections: the dialog, panel, fieldset or region under a heading.

import { CLASS_WORDS } from '../data/class-words.js';
import { COLUMN_HEADERS, CONTROLS, DIALOGS, FIELDS, HEADINGS, PRESSABLES, REGIONS } from '../data/selectors.js';
import { channelsOf } from '../dom/colour.js';
import { barrierOver } from '../dom/layers.js';
import { markupWords } from '../dom/markup-words.js';
import { perLook } from '../dom/memo.js';
import { referredTo } from '../dom/references.js';
import { boxOf, isShown, styleOf } from '../dom/sight.js';
import { childrenOf, everywhere, holds, inside, nearest, parentOf, readingOrder, upFrom } from '../dom/tree.js';
import { asLabel, bestFit, FIT, fittest, HAS_WORDS, wanting } from '../dom/words.js';
import { LARGEST_NEIGHBOURHOOD } from './captions.js';
import { spokenText } from './names.js';
import { linesOf, phrasesIn, phrasesLike, widenToFit } from './phrases.js';
/** @import { Section } from '../data/selectors.js' */
/** @import { Phrase } from './phrases.js' */

/**
 * @param {Section} section
 * @param {Node} node
 */
export function isInSection({ container, heading, end }, node) {
  return (
    holds(container, node) && (!heading || readingOrder(heading, node) <= 0) && (!end || readingOrder(node, end) < 0)
  );
}

/**
 * @param {string} title
 * @returns {Section[]}
 */
export function sectionsTitled(title) {
  const wanted = wanting(title);
  const headed = phrasesLike(wanted).flatMap((like) => {
    const { fit, phrase } = widenToFit(like, wanted);
    const section =
      fit < FIT.none && isWholeTitle(phrase) && !barrierOver(phrase.element) ? sectionUnder(phrase.element) : undefined;
    return section ? [{ fit, section }] : [];
  });
  const named = everywhere(REGIONS).flatMap((container) => {
    const fit = bestFit(regionNames(container), wanted);
    return fit < FIT.none && isShown(container) && !barrierOver(container) ? [{ fit, section: { container } }] : [];
  });
  return fittest([...named, ...headed], ({ fit }) => fit).found.map(({ section }) => section);
}

/** @param {Element} region */
function regionNames(region) {
  const referred = referredTo(region, 'aria-labelledby').map((source) => spokenText(source, region, true));
  return [referred.join(' '), region.getAttribute('aria-label') ?? ''];
}

/** @param {Phrase} phrase */
function isWholeTitle(phrase) {
  const heading = nearest(phrase.element, HEADINGS);
  const line = heading && linesOf(heading).find(({ phrases }) => phrases.includes(phrase));
  return (
    !line ||
    line.phrases.every(
      (other) => other === phrase || !HAS_WORDS.test(other.text) || !!nearest(other.element, PRESSABLES),
    )
  );
}

/**
 * How much a text stands out, or 0 if it is no title.
 * @type {(element: Element) => number}
 */
const prominenceOf = perLook((element) => {
  const { fontSize, fontWeight, textTransform } = styleOf(element);
  const size = parseFloat(fontSize) + (Number(fontWeight) >= 600 ? 0.5 : 0);
  if (nearest(element, `${HEADINGS}, summary`)) return size;
  if (nearest(element, `label, ${COLUMN_HEADERS}, ${FIELDS}`)) return 0;
  const pressable = nearest(element, PRESSABLES);
  if (pressable) return pressable.matches('[aria-expanded]:not([aria-haspopup])') ? size : 0;
  const isLarge = parseFloat(fontSize) > parseFloat(styleOf(document.body ?? element).fontSize) * 1.1;
  const isMarked = upFrom(element)
    .take(2)
    .some((at) => CLASS_WORDS.title.test(markupWords(at)));
  return isLarge || isMarked || Number(fontWeight) >= 600 || textTransform === 'uppercase' ? size : 0;
});

/**
 * @param {Element} title
 * @returns {Section | undefined}
 */
function sectionUnder(title) {
  const heading = nearest(title, `${HEADINGS}, summary`) ?? title;
  const controlled = referredTo(nearest(title, '[aria-expanded], [role=tab]') ?? title, 'aria-controls')[0];
  if (controlled) return isShown(controlled) ? { container: controlled } : undefined;
  const band = boxOf(heading);
  for (const container of upFrom(parentOf(heading))) {
    const isBody = (/** @type {Node} */ node) =>
      !holds(heading, node) &&
      readingOrder(heading, node) < 0 &&
      isShown(node) &&
      boxOf(node).bottom > band.bottom + 8 &&
      boxOf(node).top > band.top;
    const hasBody = [...childrenOf(container)].some((child) => !holds(child, heading) && isBody(child));
    // A fieldset, or a panel that is folded shut, ends its own section.
    if (!hasBody && !container.matches(`fieldset, details, section, ${DIALOGS}`)) continue;
    if (!prominenceOf(title) && !isTitleOfBox(title, container)) return undefined;
    const peers = peersOf(title, container);
    const end = peers.find((peer) => readingOrder(heading, peer) < 0);
    return peers.length || !isBoxed(container) ? { container, heading, end } : { container };
  }
  return undefined;
}

/** @param {Element} container */
function isBoxed(container) {
  const { borderTopWidth, boxShadow, backgroundColor } = styleOf(container);
  const isDrawn = parseFloat(borderTopWidth) > 0 || boxShadow !== 'none' || channelsOf(backgroundColor)[3] > 0;
  return container !== document.body && (isDrawn || container.matches(REGIONS));
}

/**
 * The first words in a drawn box are its title, however plain they look.
 * @param {Element} title
 * @param {Element} container
 */
function isTitleOfBox(title, container) {
  const isInBox = upFrom(container)
    .take(4)
    .some((at) => isBoxed(at) && at.localName !== 'table' && holds(title, phrasesIn(at)[0]?.element ?? null));
  return isInBox && !nearest(title, `label, ${COLUMN_HEADERS}, ${CONTROLS}`);
}

/**
 * The other titles in the container that rank as high.
 * @param {Element} title
 * @param {Element} container
 */
function peersOf(title, container) {
  const heading = nearest(title, `${HEADINGS}, summary`);
  const levelOf = (/** @type {Element} */ some) =>
    Number(some.getAttribute('aria-level') ?? /^h(\d)$/.exec(some.localName)?.[1] ?? 7);
  if (heading)
    return inside(container, HEADINGS).filter(
      (other) =>
        !holds(other, heading) &&
        !holds(heading, other) &&
        levelOf(other) <= levelOf(heading) &&
        isShown(other) &&
        (levelOf(other) < 7 || !heading.matches('legend, caption, summary')),
    );
  const isAlike = (/** @type {Element} */ other) =>
    other.localName === title.localName &&
    other.getAttribute('class') === title.getAttribute('class') &&
    prominenceOf(other) === prominenceOf(title);
  const others = prominenceOf(title)
    ? phrasesIn(container)
        .map((phrase) => phrase.element)
        .filter((other) => !holds(title, other))
    : [];
  return others.filter(
    (other) => isAlike(other) || (!!nearest(other, HEADINGS) && prominenceOf(other) >= prominenceOf(title)),
  );
}

/**
 * The titles of the sections that an element is in, innermost first.
 * @param {Element} element
 */
export function* titlesOver(element) {
  const seen = new Set();
  for (const around of upFrom(parentOf(element))) {
    if (around.matches(REGIONS) && around.localName !== 'table')
      yield* regionNames(around).map(asLabel).filter(Boolean).slice(0, 1);
    for (const title of titlesIn(around).toReversed()) {
      if (seen.has(title) || holds(element, title.element)) continue;
      seen.add(title);
      const section = sectionBelow(title.element);
      if (section && isInSection(section, element)) yield asLabel(title.text);
    }
  }
}

/** @type {(title: Element) => Section | null} */
const sectionBelow = perLook((title) => sectionUnder(title) ?? null);

/** @type {(container: Element) => Phrase[]} */
const titlesIn = perLook((container) => {
  if (container.getElementsByTagName('*').length > LARGEST_NEIGHBOURHOOD)
    return inside(container, HEADINGS).flatMap((heading) => phrasesIn(heading).slice(0, 1));
  return phrasesIn(container).filter(
    (phrase, at) =>
      HAS_WORDS.test(phrase.text) && phrase.text.length < 80 && (prominenceOf(phrase.element) > 0 || at === 0),
  );
});
