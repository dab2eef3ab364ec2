// Panes and lists that scroll by themselves.

import { perLook } from './memo.js';
import { boxOf, overlapAcross, overlapDown, styleOf } from './sight.js';
import { parentOf, upFrom } from './tree.js';

/** What moves it when it is scrolled. @type {(element: Element) => Element | null} */
export const scrollerOf = perLook((element) => {
  const movesApart = (/** @type {CSSStyleDeclaration} */ style) =>
    /auto|scroll/.test(style.overflow) || /fixed|sticky/.test(style.position);
  return upFrom(element).find((at) => movesApart(styleOf(at))) ?? null;
});

/** In pixels. */
const WIDEST_BAR = 24;

/** @param {Element} element */
export function listScroller(element) {
  const scrolls = (/** @type {Element} */ at) =>
    at.scrollHeight > at.clientHeight + 4 && at.clientHeight > 20 && styleOf(at).overflowY !== 'visible';
  const own = upFrom(element).find((at) => at !== document.body && at !== document.documentElement && scrolls(at));
  // Some tables draw a few rows, and have a bar of their own beside them that scrolls only an empty spacer.
  const isBar = (/** @type {Element} */ at) =>
    scrolls(at) &&
    !at.textContent?.trim() &&
    overlapDown(boxOf(at), boxOf(element)) > at.clientHeight / 2 &&
    -overlapAcross(boxOf(at), boxOf(element)) < 2 * WIDEST_BAR;
  const beside = upFrom(element)
    .take(5)
    .flatMap((at) => [...(parentOf(at)?.children ?? [])].slice(-8).filter((other) => other !== at));
  return beside.flatMap((other) => [other, other.firstElementChild ?? other]).find(isBar) ?? own;
}

/**
 * Returns whether it moved.
 * @param {Element} scroller
 * @param {boolean} toTop
 */
export function turnPage(scroller, toTop) {
  const before = scroller.scrollTop;
  scroller.scrollTo({ top: toTop ? 0 : before + scroller.clientHeight * 0.8, behavior: 'instant' });
  return Math.abs(scroller.scrollTop - before) >= 1;
}
