// The text that is shown.

import { perRevision, perLook } from '../dom/memo.js';
import { contentBeside, isShown, styleOf } from '../dom/sight.js';
import { allRoots, childrenOf, parentOf } from '../dom/tree.js';
import { tidy } from '../dom/words.js';
import { askFamilies } from '../widgets/families.js';
import { takesText } from '../widgets/native.js';
import { kindOf } from './kinds.js';
import { isSecret } from './secrets.js';

export const UNREAD = new Set(['script', 'style', 'noscript', 'template', 'head', 'datalist', 'title', 'desc']);
const ICON_FONT = /material (icons|symbols)|icon|awesome/i;

/** @type {(element: Element) => string} */
export const textOf = perLook((element) => tidy(shownText(element)));

/**
 * Whether it is too large to be a mere wrapper. Asking this first spares reading all of its text.
 * @param {Element} element
 */
export function isLarge(element) {
  return !!element.getElementsByTagName('*').item(40);
}

/**
 * @param {Element} outer
 * @param {Element} inner
 */
export function saysOnly(outer, inner) {
  return outer === inner || (!isLarge(outer) && textOf(outer) === textOf(inner));
}

/**
 * What a person typed is not the page's text, or a search for something would prove that it was found.
 * @param {Node} node
 * @param {(node: Node) => boolean} [passOver]
 * @returns {string}
 */
export function shownText(node, passOver) {
  if (node instanceof Text) return !/\S/.test(node.data) || (isLegible(node) && !passOver?.(node)) ? node.data : '';
  if (!(node instanceof Element) || UNREAD.has(node.localName)) return '';
  const { display } = styleOf(node);
  if (display === 'none') return '';
  if (node.localName === 'br' || passOver?.(node)) return ' ';
  if (node instanceof HTMLSelectElement || node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
    const isSaid = node instanceof HTMLSelectElement || kindOf(node) === 'button' || (node.readOnly && takesText(node));
    return isSaid && !isSecret(node) && isShown(node) ? ` ${askFamilies('value', node)} ` : ' ';
  }
  let text = '';
  for (const child of childrenOf(node)) text += shownText(child, passOver);
  return /^(inline|contents|ruby)$/.test(display) && !isSetApart(node) ? text : ` ${text} `;
}

/** Raised cents, or a footnote's number, are not further digits of an amount. @param {Element} element */
export function isSetApart(element) {
  if (element.localName !== 'sup') return false;
  return /^\d/.test(element.textContent) && /\d$/.test(element.previousSibling?.textContent ?? '');
}

/** An icon font draws the word `delete` as a bin. @param {Text} node */
export function isLegible(node) {
  const parent = parentOf(node);
  return (
    !!parent &&
    isShown(node) &&
    !(/^\s*[a-z\d_]+\s*$/.test(node.data) && ICON_FONT.test(styleOf(parent).fontFamily.split(',')[0]))
  );
}

/**
 * The words that a style sheet draws in its line, before and after its own.
 * @param {Element} element
 * @returns {[string, string] | undefined}
 */
export function drawnWordsOf(element) {
  if (!contentBeside(element).join().includes('"')) return undefined;
  const [before, after] = ['::before', '::after'].map((side) => {
    const style = getComputedStyle(element, side);
    const words = /^"([^"]*\p{L}{2}[^"]*)"$/u.exec(style.content)?.[1];
    const isInLine = words && style.display === 'inline' && style.visibility === 'visible' && style.opacity !== '0';
    return isInLine && !ICON_FONT.test(style.fontFamily.split(',')[0]) ? words.toWellFormed() : '';
  });
  return before || after ? [before, after] : undefined;
}

/**
 * The texts in it that can be read.
 * @param {Node} node
 * @returns {Text[]}
 */
export function textsIn(node) {
  if (node instanceof Text) return /\S/.test(node.data) && isLegible(node) ? [node] : [];
  const isRead = node instanceof Element && !UNREAD.has(node.localName) && styleOf(node).display !== 'none';
  return isRead && !node.matches('select, textarea') ? [...childrenOf(node)].flatMap(textsIn) : [];
}

/** Every text node with something in it. No style is read, so it is quick. */
export const allTexts = perRevision(() =>
  allRoots().flatMap((root) => {
    const [walker, texts] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), /** @type {Text[]} */ ([])];
    while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
    return texts.filter(({ data, parentElement }) => /\S/.test(data) && !UNREAD.has(parentElement?.localName ?? ''));
  }),
);
