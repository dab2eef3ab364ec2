// The text that is shown, whole or in the phrases that a reader takes as one.

import { perLook } from '../dom/memo.js';
import { isShown, styleOf } from '../dom/sight.js';
import { childrenOf, parentOf } from '../dom/tree.js';
import { tidy } from '../dom/words.js';
import { askFamilies } from '../widgets/families.js';
import { takesText } from '../widgets/native.js';
import { kindOf } from './kinds.js';
import { isSecret } from './secrets.js';

export const UNREAD = new Set(['script', 'style', 'noscript', 'template', 'head', 'datalist', 'title', 'desc']);
export const LIKE_AMOUNT = /^[^\d(−-]{0,4}\d[\d\s.,']*[^\d)−-]{0,4}$/;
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
 * @param {(element: Element) => boolean} [passOver]
 * @param {(element: Element, text: string) => string} [mark] gives an element's text with its edges marked
 * @returns {string}
 */
export function shownText(node, passOver, mark) {
  if (node instanceof Text) return !/\S/.test(node.data) || isLegible(node) ? node.data : '';
  if (!(node instanceof Element) || UNREAD.has(node.localName)) return '';
  const { display } = styleOf(node);
  if (display === 'none') return '';
  if (node.localName === 'br' || passOver?.(node)) return ' ';
  if (node instanceof HTMLSelectElement || node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
    const isSaid = node instanceof HTMLSelectElement || kindOf(node) === 'button' || (node.readOnly && takesText(node));
    return isSaid && !isSecret(node) && isShown(node) ? ` ${askFamilies('value', node)} ` : ' ';
  }
  let text = '';
  for (const child of childrenOf(node)) text += shownText(child, passOver, mark);
  if (mark) text = mark(node, text);
  return /^(inline|contents|ruby)$/.test(display) && !isSetApart(node) ? text : ` ${text} `;
}

/**
 * Raised cents, or a footnote's number, are not further digits of an amount.
 * @param {Element} element
 */
export function isSetApart(element) {
  if (element.localName !== 'sup') return false;
  return /^\d/.test(element.textContent) && /\d$/.test(element.previousSibling?.textContent ?? '');
}

/**
 * An amount with the minus or the brackets that only a style sheet draws.
 * @param {Element} element
 * @param {string} text what it shows otherwise
 */
export function withDrawnSign(element, text) {
  if (!LIKE_AMOUNT.test(text)) return text;
  const parts = [element, ...element.querySelectorAll('*')].slice(0, 4).filter((part) => textOf(part) === text);
  return parts.map(drawnSignsOf).reduceRight((signed, [before, after]) => before + signed + after, text);
}

/**
 * The minus or bracket that a style sheet draws before it, and the one after it.
 * @param {Element} element
 */
export function drawnSignsOf(element) {
  return ['::before', '::after'].map(
    (side) => /^" ?([-−–()]) ?"$/.exec(getComputedStyle(element, side).content)?.[1] ?? '',
  );
}

/**
 * An icon font draws the word `delete` as a bin.
 * @param {Text} node
 */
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
  const [before, after] = ['::before', '::after'].map((side) => {
    const style = getComputedStyle(element, side);
    const words = /^"([^"]*\p{L}{2}[^"]*)"$/u.exec(style.content)?.[1];
    const isInLine = words && style.display === 'inline' && style.visibility === 'visible' && style.opacity !== '0';
    return isInLine && !ICON_FONT.test(style.fontFamily.split(',')[0]) ? words.toWellFormed() : '';
  });
  return before || after ? [before, after] : undefined;
}
