// Whether a person could see something, scrolling if they must.

import { CLASS_WORDS } from '../data/class-words.js';
import { markupWords } from './words.js';
import { perLook } from './memo.js';
import { childrenOf, nearest, parentOf } from './tree.js';

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/** `overflow` does nothing in these, so a header that sticks can leave its row. */
const NEVER_CLIPS = /^(inline|contents|table-row|table-(header|row|footer)-group)$/;

/** @type {(element: Element) => CSSStyleDeclaration} */
export const styleOf = perLook((element) => getComputedStyle(element));

/** The CSS `content` before it and after it. @type {(element: Element) => string[]} */
export const contentBeside = perLook((it) => ['::before', '::after'].map((side) => getComputedStyle(it, side).content));

/** @type {(node: Node) => DOMRect} */
export const boxOf = perLook((node) => {
  if (node instanceof Element && styleOf(node).display !== 'contents') return node.getBoundingClientRect();
  if (node instanceof HTMLSlotElement) return boxAround([...childrenOf(node)].map(boxOf));
  return rangeOver(node).getBoundingClientRect();
});

/** @param {Node} node */
export function rangeOver(node) {
  const range = document.createRange();
  range.selectNodeContents(node);
  return range;
}

/** @param {Box[]} boxes */
export function boxAround(boxes) {
  const drawn = boxes.filter((box) => box.right > box.left || box.bottom > box.top);
  if (!drawn.length) return new DOMRect();
  const { left, top, right, bottom } = drawn.reduce((all, box) => ({
    left: Math.min(all.left, box.left),
    top: Math.min(all.top, box.top),
    right: Math.max(all.right, box.right),
    bottom: Math.max(all.bottom, box.bottom),
  }));
  return new DOMRect(left, top, right - left, bottom - top);
}

/**
 * @param {Box} one
 * @param {Box} other
 */
export function overlapAcross(one, other) {
  return Math.min(one.right, other.right) - Math.max(one.left, other.left);
}

/**
 * @param {Box} one
 * @param {Box} other
 */
export function overlapDown(one, other) {
  return Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
export function onOneLine(one, other) {
  return overlapDown(one, other) > Math.min(one.height, other.height) / 2;
}

/** @type {(_: void) => DOMRect} */
export const windowBox = perLook(() => new DOMRect(0, 0, innerWidth, innerHeight));

/**
 * Whether its styles let it be painted, wherever that would be.
 * @type {(element: Element) => boolean}
 */
export const isPainted = perLook((element) => {
  if (element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return true;
  const [style, parent] = [styleOf(element), parentOf(element)];
  return style.display === 'contents' && style.visibility === 'visible' && !!parent && isPainted(parent);
});

/** @type {(node: Node) => boolean} */
export const isShown = perLook((node) => {
  const element = node instanceof Element ? node : parentOf(node);
  if (!element || !isPainted(element)) return false;
  const box = boxOf(node);
  if (node !== element)
    return box.width > 0 && box.height > 0 && !isFolded(element) && isWithinReach(box, element, true);
  if (box.width > 1 && box.height > 1) return isWithinReach(box, element, false);
  // A wrapper round floating or positioned things has no size of its own.
  return styleOf(element).overflow === 'visible' && [...childrenOf(element)].some(isShown);
});

/** Text that is laid out in an element which does not draw its content. @param {Element} element */
function isFolded(element) {
  return (element instanceof HTMLDetailsElement && !element.open) || styleOf(element).contentVisibility === 'hidden';
}

/**
 * Follows a box out through everything that clips it.
 * @param {Box} box
 * @param {Element} element
 * @param {boolean} isContent whether the element's own overflow applies
 */
function isWithinReach(box, element, isContent) {
  const { isCut, clippers, isFixed } = surroundingsOf.static(element);
  let reached = box;
  if (isCut) return false;
  for (const clipper of clippers) {
    const clipped = isContent || clipper !== element ? clipBy(clipper, reached, element) : reached;
    if (!clipped) return false;
    reached = clipped;
  }
  const view = windowBox();
  if (isFixed) return overlapAcross(reached, view) > 1 && overlapDown(reached, view) > 1;
  const { range, scrollsSideways } = wholePage();
  const across = scrollsSideways || nearest(element, 'table') ? range : view;
  return overlapAcross(reached, across) > 0 && reached.bottom > range.top;
}

/** @type {(_: void) => { range: DOMRect, scrollsSideways: boolean }} */
const wholePage = perLook(() => ({
  range: scrollRange(document.scrollingElement ?? document.documentElement, windowBox()),
  scrollsSideways: ![document.documentElement, document.body].some(
    (root) => root && /hidden|clip/.test(styleOf(root).overflowX),
  ),
}));

/** @typedef {{ isCut: boolean, clippers: Element[], isFixed: boolean }} Surroundings innermost clipper first */

/**
 * What an element and its ancestors do to something in it that has that `position`.
 * @type {Record<'static' | 'absolute' | 'fixed', (element: Element) => Surroundings>}
 */
const surroundingsOf = {
  static: perLook((element) => surroundingsFor('static', element)),
  absolute: perLook((element) => surroundingsFor('absolute', element)),
  fixed: perLook((element) => surroundingsFor('fixed', element)),
};

/**
 * @param {keyof typeof surroundingsOf} position
 * @param {Element} element
 * @returns {Surroundings}
 */
function surroundingsFor(position, element) {
  const style = styleOf(element);
  const isPage = element === document.documentElement || (element === document.body && !bodyScrollsItself());
  const applies = !isPage && contains(element, position);
  const own = applies ? style.position : position;
  const next = own === 'absolute' || own === 'fixed' ? own : 'static';
  const parent = applies && own !== 'static' && isInTopLayer(element) ? null : parentOf(element);
  const outer = parent ? surroundingsOf[next](parent) : { isCut: false, clippers: [], isFixed: next === 'fixed' };
  if (isCutAway(style)) return { ...outer, isCut: true };
  return applies && clipsContent(element) ? { ...outer, clippers: [element, ...outer.clippers] } : outer;
}

/** @param {Element} element */
export function clipsContent(element) {
  const style = styleOf(element);
  return style.overflow !== 'visible' && !NEVER_CLIPS.test(style.display);
}

function bodyScrollsItself() {
  return styleOf(document.documentElement).overflow !== 'visible';
}

/** @param {Element} element */
export function isInTopLayer(element) {
  return element.matches(':modal, :popover-open');
}

/** @param {CSSStyleDeclaration} style */
function isCutAway({ clip, clipPath, position }) {
  if (/^(inset\((50|100)%|circle\(0)/.test(clipPath)) return true;
  return /absolute|fixed/.test(position) && /^rect\([01]px, [01]px, [01]px, [01]px\)$/.test(clip);
}

/**
 * Whether an ancestor places, and so can clip, something with that `position`.
 * @param {Element} ancestor
 * @param {string} position
 */
function contains(ancestor, position) {
  if (position !== 'fixed' && position !== 'absolute') return true;
  const style = styleOf(ancestor);
  const holdsFixed =
    style.transform !== 'none' || style.filter !== 'none' || /paint|layout|strict|content/.test(style.contain);
  return holdsFixed || (position === 'absolute' && style.position !== 'static');
}

/**
 * An element gives these in its own pixels, which a style sheet's zoom makes larger than the window's.
 * @param {Element} pane
 */
export function scrollOf(pane) {
  const zoom = zoomOf(pane);
  return {
    left: pane.scrollLeft * zoom,
    top: pane.scrollTop * zoom,
    width: pane.scrollWidth * zoom,
    height: pane.scrollHeight * zoom,
    viewWidth: pane.clientWidth * zoom,
    viewHeight: pane.clientHeight * zoom,
  };
}

/** @param {Element} pane */
export function zoomOf(pane) {
  return pane === document.scrollingElement ? 1 : pane.currentCSSZoom;
}

/**
 * All that scrolling can bring into `frame`.
 * @param {Element} scroller
 * @param {DOMRect} frame
 */
function scrollRange(scroller, frame) {
  const { left: scrollLeft, top: scrollTop, width: scrollWidth, height: scrollHeight } = scrollOf(scroller);
  const style = styleOf(scroller === document.documentElement ? (document.body ?? scroller) : scroller);
  const left = (style.direction === 'rtl' ? frame.right - scrollWidth : frame.left) - scrollLeft;
  const top = (style.flexDirection === 'column-reverse' ? frame.bottom - scrollHeight : frame.top) - scrollTop;
  return new DOMRect(left, top, Math.max(scrollWidth, frame.width), Math.max(scrollHeight, frame.height));
}

/**
 * Where the box can be seen through its clipping ancestor, if anywhere.
 * @param {Element} clipper
 * @param {Box} box
 * @param {Element} element
 * @returns {Box | undefined}
 */
function clipBy(clipper, box, element) {
  const [frame, { overflowX, overflowY }] = [boxOf(clipper), styleOf(clipper)];
  let { left, top, right, bottom } = box;
  // Grids, lists and tall panes often hide their overflow, and are scrolled by a script.
  const scripted = () =>
    CLASS_WORDS.scrolledByScript.test(markupWords(clipper)) || !!nearest(element, 'tr, [role=row], [role=option]');
  if (overflowX !== 'visible') {
    if (frame.width <= 1 || clipper.clientWidth === 0) return undefined;
    if (overlapAcross(box, frame) > 0) [left, right] = [Math.max(left, frame.left), Math.min(right, frame.right)];
    else if ((/auto|scroll/.test(overflowX) || scripted()) && overlapAcross(box, scrollRange(clipper, frame)) > 0)
      ({ left, right } = frame);
    else return undefined;
  }
  if (overflowY !== 'visible') {
    if (frame.height <= 1 || clipper.clientHeight === 0) return undefined;
    const scrolls = () => /auto|scroll/.test(overflowY) || scripted();
    if (overlapDown(box, frame) > 0) [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
    else if (scrolls() && overlapDown(box, scrollRange(clipper, frame)) > 0) ({ top, bottom } = frame);
    else return undefined;
  }
  return { left, top, right, bottom };
}
