// A control that a step has found and is using.

import { capturedId, elementOf, nodeOf } from '../capture/elements.js';
import { boxOf } from '../dom/sight.js';
import { childrenOf, commonAncestor, upFrom } from '../dom/tree.js';
import { visiblePartOf } from '../model/visible-parts.js';
import { fieldValue } from '../model/fields.js';
import { FIELDS } from '../data/selectors.js';
/** @import { Part } from '../api/bridge.js' */

/**
 * @typedef {{ element: Element | undefined, words: string }[]} Evidence texts and values, each with an element that had it
 *
 * @typedef {object} Match
 * @property {Element} element
 * @property {Text[]} [nodes] the words themselves, where they are only a part of the element
 * @property {boolean} [isCell] a table's cell, found by its column's header
 * @property {boolean} [hidesField] its field appears when it is clicked
 * @property {boolean} [avoidsControls] a press must not land on a link or a control inside it
 * @property {Node[]} [rowWords] those that name its row
 * @property {Evidence} [evidence] what it was chosen by
 */

/**
 * @typedef {object} Notes what one step remembers, even if the page redraws its control
 * @property {Set<Node>} shownBefore the layers beside its field before that was used
 * @property {string} typed what the field held when its option was clicked
 *
 * @typedef {Match & { place: DOMRect, notes: Notes }} Held `place` is where it last was, in case it is redrawn
 */

/** @returns {Notes} */
export function newNotes() {
  return { shownBefore: new Set(), typed: '' };
}

/**
 * @param {Match} match
 * @param {Notes} notes
 * @returns {Held}
 */
export function hold(match, notes) {
  return { ...match, place: boxOf(visiblePartOf(match.element) ?? match.element), notes };
}

/**
 * None if it has left the page.
 * @param {Part} part
 * @returns {Match | undefined}
 */
export function matchOf({ element: id, texts, ...flags }) {
  const nodes = texts?.map(nodeOf).filter((node) => node instanceof Text);
  const element = nodes?.length ? commonAncestor(nodes[0], nodes[nodes.length - 1]) : elementOf(id);
  return element && nodes?.length === texts?.length ? { ...flags, element, nodes } : undefined;
}

/**
 * As the latest capture has it.
 * @param {Match} match
 * @returns {Part}
 */
export function partOf({ element, nodes }) {
  const texts = nodes?.flatMap((node) => capturedId(node) ?? []);
  return { element: upFrom(element).map(capturedId).find(Boolean) ?? 0, texts: texts?.length ? texts : undefined };
}

/**
 * @param {Node} node
 * @param {string} words as a capture gave them, which may have added a sign that a style sheet draws
 * @returns {boolean}
 */
function says(node, words) {
  const unsigned = (/** @type {string} */ text) =>
    text
      .toWellFormed()
      .trim()
      .replace(/^[-−–(]+|[-−–)]+$/g, '');
  if (node instanceof Text) return unsigned(node.data) === unsigned(words);
  if (!(node instanceof Element)) return false;
  if (node.matches(FIELDS) && fieldValue(node).toWellFormed() === words) return true;
  return [...childrenOf(node)].some((child) => says(child, words));
}

/** A reused row keeps its element and shows another record. @param {Evidence} evidence */
export function stillHolds(evidence) {
  return evidence.every(({ element, words }) => !element?.isConnected || says(element, words));
}
