// The page as it is drawn: one tree, through shadow roots and slots.

import { observeChanges } from './changes.js';
import { beginRevision, perRevision, perLook } from './memo.js';

/**
 * @param {Element} element
 * @param {string} selector which may be empty
 */
export function matchesAny(element, selector) {
  return !!selector && element.matches(selector);
}
/** @type {WeakMap<Element, ShadowRoot>} */
const closedRoots = new WeakMap();
/** Elements of ours, such as the banner, which no look-up sees. @type {WeakSet<Node>} */
export const ourElements = new WeakSet();
/** Most pages have no shadow root, and are spared the walk that finds them. */
let mayHaveShadows = true;

/** @param {ShadowRoot} root */
export function adoptRoot(root) {
  closedRoots.set(root.host, root);
  expectShadows();
}

export function expectShadows() {
  mayHaveShadows = true;
  beginRevision();
}

/** @param {Element} element */
export function shadowOf(element) {
  return element.shadowRoot ?? closedRoots.get(element);
}

/** The document and every shadow root in it. */
export const allRoots = perRevision(() => {
  /** @type {(Document | ShadowRoot)[]} */
  const roots = [document];
  for (const root of mayHaveShadows ? roots : []) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    while (walker.nextNode()) {
      const shadow = shadowOf(/** @type {Element} */ (walker.currentNode));
      if (shadow && !ourElements.has(shadow.host)) roots.push(shadow);
    }
  }
  mayHaveShadows = roots.length > 1 || document.readyState === 'loading';
  roots.forEach(observeChanges);
  return roots;
});

/** A state such as `:hover` changes with no change to the markup. */
export const ASKS_FOR_STATE = /:(?!is\(|not\(|has\(|modal|empty|image\/|"\])/;
const selectedBefore = perRevision(() => /** @type {Map<string, Element[]>} */ (new Map()));

/** @type {(selector: string) => Element[]} */
export const everywhere = perLook((selector) => {
  if (!selector) return [];
  const found = selectedBefore().get(selector) ?? allRoots().flatMap((root) => [...root.querySelectorAll(selector)]);
  if (!ASKS_FOR_STATE.test(selector)) selectedBefore().set(selector, found);
  return found;
});

/**
 * @param {Element} container
 * @param {string} selector
 */
export function inside(container, selector) {
  if (allRoots().length === 1) return [...container.querySelectorAll(selector)];
  return everywhere(selector).filter((element) => element !== container && holds(container, element));
}

/**
 * @param {Node} node
 * @returns {Element | null}
 */
export function parentOf(node) {
  const parent = node.parentNode;
  if (!(parent instanceof Element)) return parent instanceof ShadowRoot ? parent.host : null;
  const slots = shadowOf(parent)?.querySelectorAll('slot');
  return (slots && [...slots].find((slot) => slot.assignedNodes().includes(node))) ?? parent;
}

/**
 * @param {Element} element
 * @returns {Iterable<Node>}
 */
export function childrenOf(element) {
  if (ourElements.has(element)) return [];
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length ? assigned : (shadowOf(element) ?? element).childNodes;
}

/**
 * Its element, if it is one, and then each ancestor.
 * @param {Node | null} node
 */
export function* upFrom(node) {
  for (let at = node instanceof Element ? node : node && parentOf(node); at; at = parentOf(at)) yield at;
}

/**
 * @param {Node | null} node
 * @param {string} selector
 */
export function nearest(node, selector) {
  if (selector && node instanceof Element && node.getRootNode() === document && allRoots().length === 1)
    return node.closest(selector) ?? undefined;
  return selector ? upFrom(node).find((element) => element.matches(selector)) : undefined;
}

/**
 * @param {Node} container
 * @param {Node | null} node
 */
export function holds(container, node) {
  return container.contains(node) || upFrom(node).some((element) => element === container);
}

/**
 * @param {Node} one
 * @param {Node} other
 */
export function commonAncestor(one, other) {
  return upFrom(one).find((element) => holds(element, other)) ?? document.documentElement;
}

/**
 * Negative if `one` is read first.
 * @param {Node} one
 * @param {Node} other
 */
export function readingOrder(one, other) {
  if (one === other) return 0;
  if (one.getRootNode() === other.getRootNode()) {
    return one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
  }
  if (holds(one, other) || holds(other, one)) return holds(one, other) ? -1 : 1;
  const first = [...childrenOf(commonAncestor(one, other))].find((child) => holds(child, one) || holds(child, other));
  return first && holds(first, one) ? -1 : 1;
}

/**
 * What a pointer at that spot would reach.
 * @param {number} x
 * @param {number} y
 */
export function hitAt(x, y) {
  let hit = document.elementFromPoint(x, y);
  if (hit && ourElements.has(hit))
    hit = document.elementsFromPoint(x, y).find((under) => !ourElements.has(under)) ?? null;
  for (let inner; hit && (inner = shadowOf(hit)?.elementFromPoint(x, y)) && inner !== hit && holds(hit, inner);) {
    hit = inner;
  }
  return hit;
}

export function focusedElement() {
  let focused = document.activeElement;
  for (let inner; focused && (inner = shadowOf(focused)?.activeElement);) focused = inner;
  return focused;
}
