// Panes and lists that scroll by themselves.

import { perLook } from './memo.js';
import { styleOf } from './sight.js';
import { upFrom } from './tree.js';

/** What moves it when it is scrolled. @type {(element: Element) => Element | null} */
export const scrollerOf = perLook((element) => {
  const movesApart = (/** @type {CSSStyleDeclaration} */ style) =>
    /auto|scroll/.test(style.overflow) || /fixed|sticky/.test(style.position);
  return upFrom(element).find((at) => movesApart(styleOf(at))) ?? null;
});

/** @param {Element} element */
export function listScroller(element) {
  const scrolls = (/** @type {Element} */ at) =>
    at.scrollHeight > at.clientHeight + 4 && at.clientHeight > 20 && styleOf(at).overflowY !== 'visible';
  return upFrom(element).find((at) => at !== document.body && at !== document.documentElement && scrolls(at));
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
