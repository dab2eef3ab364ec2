// Phrases: the runs of text that a reader takes as one.

import { FIELDS } from '../data/selectors.js';
import { perEdition, perLook } from '../dom/memo.js';
import { boxAround, boxOf, isShown, onOneLine, overlapAcross, styleOf } from '../dom/sight.js';
import { allRoots, childrenOf, commonAncestor, upFrom } from '../dom/tree.js';
import { asLabel, tidy } from '../dom/words.js';
import { isPressable } from './kinds.js';
import { isLegible, UNREAD } from './text.js';
/**
 * @typedef {object} Phrase
 * @property {Text[]} nodes
 * @property {string} text
 * @property {DOMRect} box
 * @property {Element} element the smallest that holds it
 */

/** @param {Element} element */
export function breaksPhrase(element) {
  const isInline = /^(inline|contents|ruby)$/.test(styleOf(element).display);
  return !isInline || element.matches(`br, label, ${FIELDS}`) || isPressable(element);
}

/**
 * The phrases directly in a block. One ends at a control, a line break, a colon or a gap wider than a space.
 * @type {(block: Element) => Phrase[]}
 */
const ownPhrases = perLook((block) => {
  /** @type {Text[][]} */
  const runs = [[]];
  const visit = (/** @type {Node} */ node) => {
    const run = runs[runs.length - 1];
    if (node instanceof Text && !/\S/.test(node.data)) run.push(node);
    else if (node instanceof Text && isLegible(node)) {
      const last = run.findLast((earlier) => /\S/.test(earlier.data));
      if (last && (/[:：]\s*$/.test(last.data) || isGapBetween(last, node))) runs.push([node]);
      else run.push(node);
    } else if (node instanceof Element && !UNREAD.has(node.localName) && styleOf(node).display !== 'none') {
      if (!breaksPhrase(node)) [...childrenOf(node)].forEach(visit);
      else if (node.localName === 'br' || isShown(node)) runs.push([]);
    }
  };
  if (!block.matches('select, textarea')) [...childrenOf(block)].forEach(visit);
  return runs.flatMap((run) => {
    const [text, nodes] = [tidy(run.map((node) => node.data).join('')), run.filter((node) => /\S/.test(node.data))];
    if (!text) return [];
    return {
      nodes,
      text,
      box: boxAround(nodes.map(boxOf)),
      element: commonAncestor(nodes[0], nodes[nodes.length - 1]),
    };
  });
});

/**
 * @param {Text} one
 * @param {Text} next
 */
function isGapBetween(one, next) {
  const [before, after] = [boxOf(one), boxOf(next)];
  return onOneLine(before, after) && -overlapAcross(before, after) > Math.min(before.height, after.height) * 0.45;
}

/** @param {Text} node */
export function phraseOf(node) {
  const block = upFrom(node).find(breaksPhrase);
  return block && ownPhrases(block).find((phrase) => phrase.nodes.includes(node));
}

/** @type {(container: Element) => Phrase[]} */
export const phrasesIn = perLook((container) => {
  /** @type {Set<Phrase>} */
  const phrases = new Set();
  const visit = (/** @type {Node} */ node) => {
    const phrase = node instanceof Text && /\S/.test(node.data) && phraseOf(node);
    if (phrase) phrases.add(phrase);
    if (node instanceof Element && !UNREAD.has(node.localName) && styleOf(node).display !== 'none') {
      for (const child of childrenOf(node)) visit(child);
    }
  };
  visit(container);
  return [...phrases];
});

/** Every text node with something in it. No style is read, so it is quick. */
export const allTexts = perEdition(() =>
  allRoots().flatMap((root) => {
    const [walker, texts] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), /** @type {Text[]} */ ([])];
    while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
    return texts.filter(({ data, parentElement }) => /\S/.test(data) && !UNREAD.has(parentElement?.localName ?? ''));
  }),
);

/** @param {string} label */
export function textsSaying(label) {
  const wanted = asLabel(label).toLowerCase();
  const start = wanted.split(/\P{L}/u)[0];
  return allTexts().filter(({ data }) => data.toLowerCase().includes(start) && asLabel(data).toLowerCase() === wanted);
}
