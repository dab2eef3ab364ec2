// Sections: the dialog, panel, fieldset or region under a heading.

import {
  CELLS,
  COLUMN_HEADERS,
  CONTROLS,
  DIALOGS,
  FIELDS,
  HEADINGS,
  READOUTS,
  REGIONS,
  ROWS,
} from '../data/selectors.js';
import { barrierOver } from '../dom/layers.js';
import { perLook } from '../dom/memo.js';
import { referredTo } from '../dom/references.js';
import { boxOf, isShown, onOneLine, styleOf } from '../dom/sight.js';
import { childrenOf, everywhere, holds, inside, nearest, parentOf, readingOrder, upFrom } from '../dom/tree.js';
import { asLabel, bestFit, FIT, fitOf, fittest, tidy, wanting } from '../dom/words.js';
import { headerOver } from './columns.js';
import { isCountPhrase, withoutClosingCount } from './counts.js';
import { faceOf } from './faces.js';
import { spokenText } from './names.js';
import { phrasesIn } from './phrases.js';
import { drawnPeersOf, isBoxed, peersOf } from './section-ends.js';
import { isLarge } from './text.js';
import { prominenceOf, TALLEST_BAR, titlesIn, titlesSaying } from './titles.js';
/** @import { Section } from '../data/selectors.js' */

/**
 * What shares the title's line belongs to the section, even where the markup has it before the title.
 * @param {Section} section
 * @param {Node} node
 */
export function isInSection({ container, heading, end }, node) {
  const isFrom = (/** @type {Element} */ title) => readingOrder(title, node) <= 0 || floatsBeside(title, node);
  return (
    holds(container, node) &&
    (!heading || (isFrom(heading) && !isInPageBar(node, heading, container))) &&
    (!end || !isFrom(end))
  );
}

/**
 * @param {Element} title
 * @param {Node} node
 */
function floatsBeside(title, node) {
  const floats = (/** @type {Element} */ at) =>
    !holds(at, title) &&
    (styleOf(at).float !== 'none' || styleOf(at).position === 'absolute') &&
    holds(at.nextElementSibling ?? at, title) &&
    onOneLine(boxOf(at), boxOf(title)) &&
    boxOf(at).height < TALLEST_BAR;
  return upFrom(node).take(4).some(floats);
}

const NAMED_REGIONS = `${REGIONS}, [aria-labelledby]:not(${CONTROLS}, ${READOUTS})`;

/**
 * @param {string} title
 * @returns {Section[]}
 */
export function sectionsTitled(title) {
  const wanted = wanting(title);
  const titles = titlesSaying(wanted);
  const under = (/** @type {(title: Element) => Section | undefined} */ sectionOf) =>
    titles.flatMap(({ fit, element }) => {
      const section = sectionOf(element);
      return section ? [{ fit, section }] : [];
    });
  const named = everywhere(NAMED_REGIONS).flatMap((container) => {
    const fit = bestFit(regionNames(container), wanted);
    return fit < FIT.none && isShown(container) && !barrierOver(container) ? [{ fit, section: { container } }] : [];
  });
  const marked = [...named, ...under(sectionUnder)];
  const found = marked.length ? marked : under(sectionUnderPlainCaption);
  return fittest(found, ({ fit }) => fit).found.map(({ section }) => section);
}

/** @param {Element} region */
function regionNames(region) {
  const referred = referredTo(region, 'aria-labelledby').map((source) => spokenText(source, region, true));
  const names = [referred.join(' '), region.getAttribute('aria-label') ?? '', region.getAttribute('summary') ?? ''];
  return names.map((name) => withoutClosingCount(tidy(name)));
}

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
    const peers = [...peersOf(title, container), ...drawnPeersOf(heading, container)];
    const end = peers.sort(readingOrder).find((peer) => readingOrder(heading, peer) < 0);
    return peers.length || !isBoxed(container) ? { container, heading, end } : { container };
  }
  return undefined;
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
 * The sections that an element is in, innermost first. One that has no title on show is only named for screen readers.
 * @param {Element} element
 * @returns {Generator<{ title: string, section: Section, isShown: boolean }>}
 */
function* sectionsOver(element) {
  const seen = new Set();
  for (const around of upFrom(parentOf(element))) {
    const name = around.matches(NAMED_REGIONS) && around.localName !== 'table' && regionNames(around).find(Boolean);
    if (name)
      yield {
        title: asLabel(name),
        section: { container: around },
        isShown: referredTo(around, 'aria-labelledby').some(isShown),
      };
    for (const title of titlesIn(around).toReversed()) {
      if (seen.has(title) || holds(element, title.element)) continue;
      seen.add(title);
      const section = sectionBelow(title.element);
      if (section && isInSection(section, element))
        yield { title: asLabel(withoutClosingCount(title.text)), section, isShown: true };
    }
  }
}

/**
 * The titles of the sections that an element is in, innermost first.
 * @param {Element} element
 */
export function titlesOver(element) {
  return sectionsOver(element).map(({ title }) => title);
}

/**
 * Whether it is under another title, inside the section that has this one.
 * @param {Element} element
 * @param {string} title
 * @param {Section[]} sections those with that title
 */
export function isInSubsection(element, title, sections) {
  const inner = sectionsOver(element).find((over) => over.isShown || fitOf(over.title, wanting(title)) < FIT.none);
  if (!inner || fitOf(inner.title, wanting(title)) < FIT.none) return false;
  const start = inner.section.heading ?? inner.section.container;
  return sections.some(
    (outer) => start !== outer.container && isInSection(outer, start) && isInSection(outer, element),
  );
}

/** @type {(title: Element) => Section | null} */
const sectionBelow = perLook((title) => sectionUnder(title) ?? null);

/**
 * Plain words on a line of their own head what follows them, up to the next words like them.
 * @param {Element} caption
 * @returns {Section | undefined}
 */
function sectionUnderPlainCaption(caption) {
  const isFieldsLabel = (/** @type {Element} */ words) =>
    !!(/** @type {HTMLLabelElement | undefined} */ (nearest(words, 'label'))?.control);
  if (nearest(caption, `${CONTROLS}, ${COLUMN_HEADERS}`) || isFieldsLabel(caption) || headerOver(caption))
    return undefined;
  const line = upFrom(caption)
    .take(4)
    .filter((at) => !isLarge(at) && boxOf(at).height < boxOf(caption).height * 2 + 8)
    .toArray()
    .at(-1);
  const [container, body] = [line && parentOf(line), line?.nextElementSibling];
  const isAlone = (/** @type {Element} */ some) =>
    !inside(some, FIELDS).some(faceOf) &&
    phrasesIn(some).filter((words) => !isCountPhrase(words) && !nearest(words.element, CONTROLS)).length === 1;
  if (!line || !container || !body || !isAlone(line) || boxOf(body).top < boxOf(line).bottom - 2) return undefined;
  const isAlike = (/** @type {Element} */ other) =>
    other.localName === line.localName && other.className === line.className;
  const end = [...container.children].find(
    (other) =>
      other !== body &&
      readingOrder(line, other) < 0 &&
      !isLarge(other) &&
      isAlike(other) &&
      isAlone(other) &&
      !isFieldsLabel(other),
  );
  // With no next caption to end at, only the one block under it is sure to be its own.
  const isFirst = holds(line, phrasesIn(container)[0]?.element ?? null) && container !== document.body;
  return { container, heading: line, end: end ?? (isFirst ? undefined : (body.nextElementSibling ?? undefined)) };
}

/**
 * The bar at the foot of a page follows its last section, and belongs to the whole page.
 * @param {Node} node
 * @param {Element} heading
 * @param {Element} container
 */
function isInPageBar(node, heading, container) {
  const isBar = (/** @type {Element} */ at) =>
    holds(container, at) &&
    !holds(at, heading) &&
    (at.matches('footer, [role=contentinfo]') || /fixed|sticky/.test(styleOf(at).position)) &&
    !at.matches(`${DIALOGS}, ${CELLS}, thead, ${ROWS}`) &&
    boxOf(at).width >= boxOf(container).width * 0.9;
  return (
    upFrom(node).some(isBar) &&
    inside(container, HEADINGS).some(
      (other) => readingOrder(other, heading) < 0 && !holds(other, heading) && isShown(other),
    )
  );
}
