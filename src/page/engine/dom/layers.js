// Modal dialogs: whatever is painted under a backdrop is out of a person's reach.

import { channelsOf } from './colour.js';
import { perLook } from './memo.js';
import { boxOf, isInTopLayer, isShown, overlapAcross, overlapDown, styleOf, windowBox } from './sight.js';
import { everywhere, hitAt, holds, nearest, ourElements, parentOf, readingOrder, shadowOf, upFrom } from './tree.js';

/** What may shut off the page under it. @type {(_: void) => Element[]} */
const barriers = perLook(() => {
  const view = windowBox();
  const backdrop = stackAt(document, view.width / 2, view.height / 2).find(isBackdrop);
  const declared = everywhere('[aria-modal=true]').filter((dialog) => isShown(dialog) && isFloating(dialog));
  return backdrop ? [backdrop, ...declared] : declared;
});

/** The browser's own modal dialog that is on top. @type {(_: void) => Element | null} */
export const topModal = perLook(() => {
  const open = everywhere('dialog:modal');
  // The others are inert, so no point reaches them.
  return (open.length > 1 && nearest(hitAt(innerWidth / 2, innerHeight / 2), 'dialog:modal')) || (open.at(-1) ?? null);
});

/**
 * Everything under a point, topmost first.
 * @param {Document | ShadowRoot} root
 * @param {number} x
 * @param {number} y
 * @returns {Element[]}
 */
function stackAt(root, x, y) {
  const own = root
    .elementsFromPoint(x, y)
    .filter((element) => element.getRootNode() === root && !ourElements.has(element));
  return [...new Set(own)].flatMap((element) => {
    const shadow = shadowOf(element);
    return shadow ? [...stackAt(shadow, x, y), element] : [element];
  });
}

/** @param {Element} element */
export function isFloating(element) {
  return upFrom(element).some((at) => /fixed|absolute/.test(styleOf(at).position));
}

/** @param {Element} element */
function isBackdrop(element) {
  if (!/fixed|absolute/.test(styleOf(element).position) || element === document.body) return false;
  const opacity = channelsOf(styleOf(element).backgroundColor)[3] * Number(styleOf(element).opacity);
  return fillsViewport(element) || (opacity > 0 && opacity < 1 && shareOfViewport(element) > 0.5);
}

/** @param {Element} element */
function shareOfViewport(element) {
  const [box, view] = [boxOf(element), windowBox()];
  return (overlapAcross(box, view) * overlapDown(box, view)) / (view.width * view.height);
}

/** @param {Element} element */
export function fillsViewport(element) {
  const [box, scrollbar] = [boxOf(element), 20];
  return box.left <= 1 && box.top <= 1 && box.right >= innerWidth - scrollbar && box.bottom >= innerHeight - scrollbar;
}

/** Whether anything at all is shut off. */
export function hasBarrier() {
  return !!topModal() || barriers().length > 0 || everywhere('[inert]').length > 0;
}

/**
 * What shuts the element off, if anything does.
 * @param {Element} element
 * @returns {Element | undefined}
 */
export function barrierOver(element) {
  const modal = topModal();
  if (modal && !holds(modal, element)) return modal;
  const over = barriers().find(
    (barrier) => !holds(barrier, element) && spans(barrier, element) && isPaintedUnder(element, barrier),
  );
  const inert = over ? undefined : nearest(element, '[inert]');
  return over ?? (inert && !(modal && holds(inert, modal)) ? inert : undefined);
}

/**
 * A backdrop over part of the window leaves the rest, such as a header, usable.
 * @param {Element} barrier
 * @param {Element} element
 */
function spans(barrier, element) {
  if (barrier.hasAttribute('aria-modal') || fillsViewport(barrier)) return true;
  const [cover, box] = [boxOf(barrier), boxOf(element)];
  return overlapAcross(cover, box) > 0 && (overlapDown(cover, box) > 0 || overlapDown(windowBox(), box) <= 0);
}

/**
 * By the rules of stacking, which unlike a hit test also hold for what is scrolled out of view.
 * @param {Element} element
 * @param {Element} cover
 */
function isPaintedUnder(element, cover) {
  const [ours, its] = [stackingPath(element), stackingPath(cover)];
  const fork = its.findIndex((layer, depth) => layer.element !== ours[depth]?.element);
  if (fork < 0) return false;
  if (!ours[fork]) return its[fork].level >= 0;
  if (ours[fork].level !== its[fork].level) return ours[fork].level < its[fork].level;
  return readingOrder(ours[fork].element, its[fork].element) < 0;
}

/**
 * The layers that it is painted in, outermost first.
 * @type {(element: Element) => { element: Element, level: number }[]}
 */
const stackingPath = perLook((element) => {
  const path = [];
  for (const at of upFrom(element)) {
    if (isInTopLayer(at)) return [{ element: at, level: Infinity }, ...path];
    const { position, zIndex, opacity, transform, filter, isolation, willChange, contain } = styleOf(at);
    const parent = parentOf(at);
    const levelled =
      zIndex !== 'auto' && (position !== 'static' || (!!parent && /flex|grid/.test(styleOf(parent).display)));
    const effects = opacity !== '1' || transform !== 'none' || filter !== 'none' || isolation === 'isolate';
    const grouped =
      levelled ||
      effects ||
      /fixed|sticky|transform|opacity|paint|layout|strict|content/.test(position + willChange + contain);
    if (grouped || (position !== 'static' && !path.length))
      path.unshift({ element: at, level: levelled ? Number(zIndex) : 0 });
  }
  return path;
});
