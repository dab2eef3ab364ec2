// Where a section ends: at the next title that ranks as high as its own.

import { FIELDS, HEADINGS, REGIONS } from '../data/selectors.js';
import { channelsOf } from '../dom/colour.js';
import { isShown, styleOf } from '../dom/sight.js';
import { holds, inside, nearest, upFrom } from '../dom/tree.js';
import { phrasesIn } from './phrases.js';
import { isLarge } from './text.js';
import { prominenceOf } from './titles.js';

/**
 * The other titles in the container that rank as high.
 * @param {Element} title
 * @param {Element} container
 */
export function peersOf(title, container) {
  const heading = nearest(title, `${HEADINGS}, summary`);
  const levelOf = (/** @type {Element} */ some) =>
    Number(some.getAttribute('aria-level') ?? /^h(\d)$/.exec(some.localName)?.[1] ?? 7);
  if (heading)
    return inside(container, HEADINGS).filter(
      (other) =>
        !holds(other, heading) &&
        !holds(heading, other) &&
        levelOf(other) <= levelOf(heading) &&
        !(levelOf(other) === levelOf(heading) && isNestedUnder(other, heading, container)) &&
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
 * Titles that are drawn like the heading, and stand beside it in the markup, though they are no headings.
 * @param {Element} heading
 * @param {Element} container
 */
export function drawnPeersOf(heading, container) {
  const sizeOf = (/** @type {Element} */ title) => prominenceOf(phrasesIn(title)[0]?.element ?? title);
  const isPeer = (/** @type {Element} */ other) =>
    !holds(other, heading) &&
    !isLarge(other) &&
    !other.querySelector(FIELDS) &&
    phrasesIn(other).length === 1 &&
    sizeOf(other) >= sizeOf(heading) - 0.1;
  const standsOut =
    heading.matches('h1, h2, h3, h4, h5, h6') && sizeOf(heading) > parseFloat(styleOf(container).fontSize) * 1.1;
  return standsOut ? [...container.children].filter(isPeer) : [];
}

/**
 * Some pages give every title the same level, and show the nesting by size, indent or a box.
 * @param {Element} other
 * @param {Element} heading
 * @param {Element} container
 */
function isNestedUnder(other, heading, container) {
  const depthOf = (/** @type {Element} */ title) => upFrom(title).toArray().indexOf(container);
  const [outer, inner] = [heading, other].map((title) => phrasesIn(title)[0]);
  if (!outer || !inner || depthOf(other) <= depthOf(heading) || inner.box.top < outer.box.bottom) return false;
  const indent = (inner.box.left - outer.box.left) * (styleOf(heading).direction === 'rtl' ? -1 : 1);
  const isFirst = holds(heading, phrasesIn(container)[0]?.element ?? null) && container !== document.body;
  const isSetBack = (indent > 8 && indent < 80) || isBoxed(container);
  return prominenceOf(inner.element) < prominenceOf(outer.element) || (isFirst && isSetBack);
}

/** @param {Element} container */
export function isBoxed(container) {
  const { borderTopWidth, boxShadow, backgroundColor } = styleOf(container);
  const isDrawn = parseFloat(borderTopWidth) > 0 || boxShadow !== 'none' || channelsOf(backgroundColor)[3] > 0;
  return container !== document.body && (isDrawn || container.matches(REGIONS));
}
