// The value that a reader would pair with a caption that has no field.

import { HEADINGS, ROWS } from '../data/selectors.js';
import { referredTo } from '../dom/references.js';
import { boxOf, isPainted, isShown, styleOf } from '../dom/sight.js';
import { childrenOf, nearest, parentOf, upFrom } from '../dom/tree.js';
import { FIT, fitOf, wanting } from '../dom/words.js';
import { faceOf } from './faces.js';
import { breaksPhrase, isCaptionLike, linesOf, ownPhrases, phrasesIn } from './phrases.js';
import { pictureOfTick } from './states.js';
import { textOf } from './text.js';
/** @import { Phrase } from './phrases.js' */

/**
 * What stands for the value of a caption that has no field: the thing beside it or under it.
 * @param {Phrase} caption
 * @returns {Element | Text[] | undefined} no nodes for a value that is empty
 */
export function valueBeside(caption) {
  const label = nearest(caption.element, 'label');
  const tied = label && referredTo(label, 'for')[0];
  if (tied && faceOf(tied)) return tied;
  const block = upFrom(caption.nodes[0]).find(breaksPhrase) ?? caption.element;
  const following = ownPhrases(block)[ownPhrases(block).indexOf(caption) + 1];
  if (following && ownPhrases(block).includes(caption)) return isCaptionLike(following.text) ? [] : following.nodes;
  for (const holder of upFrom(caption.element).take(5)) {
    if (fitOf(textOf(holder), wanting(caption.text)) > FIT.sameCase || holder.matches(ROWS)) break;
    const siblings = [...childrenOf(parentOf(holder) ?? holder)];
    const after = siblings.slice(siblings.indexOf(holder) + 1).filter(couldBeValue);
    if (after.length) return valueAmong(after, holder);
  }
  return undefined;
}

/** @param {Node} node */
function couldBeValue(node) {
  if (node instanceof Text) return /[^\s:*]/.test(node.data) && isShown(node);
  if (!(node instanceof Element) || node.localName === 'br' || !isPainted(node)) return false;
  // An empty value still has its place. A help icon or a required mark is none.
  if ([node, ...node.querySelectorAll('img, svg')].some(pictureOfTick)) return true;
  const isIcon = node.matches('svg, img, i, button, a') || node.querySelector('svg, img');
  return textOf(node) ? /[^\s:*]/.test(textOf(node)) : !isIcon && !node.textContent?.trim();
}

/**
 * @param {Node[]} after what follows the caption's holder
 * @param {Element} holder
 */
function valueAmong(after, holder) {
  const [next, box] = [after[0], boxOf(holder)];
  if (next instanceof Text) return [next];
  const below = cellUnderCaption(holder);
  if (below) return below;
  const isPeer = (/** @type {Node} */ node) =>
    node instanceof Element &&
    node.localName === holder.localName &&
    node.getAttribute('class') === holder.getAttribute('class');
  const isUnder = (/** @type {Node} */ node) =>
    Math.abs(boxOf(node).left - box.left) < 4 && boxOf(node).top >= box.bottom - 2;
  // A line of captions over a line of values.
  const under = isPeer(next) && !isUnder(next) ? after.find(isUnder) : undefined;
  const value = /** @type {Element} */ (under && !isPeer(under) ? under : next);
  const isCaption = value.matches(`label, dt, th, ${HEADINGS}`) && (isPeer(value) || value.matches('dt, [for]'));
  if (isCaption || isCaptionLike(textOf(value))) return [];
  const isOnePair = after.length === 1 || !isUnder(value) || !holder.matches(`p, ${HEADINGS}`);
  return isOnePair && !(isUnder(value) && linesOf(value).length > 6) ? value : undefined;
}

/**
 * A row of captions over a row of values, told from pairs side by side by how the cells are drawn.
 * @param {Element} cell
 */
function cellUnderCaption(cell) {
  if (!(cell instanceof HTMLTableCellElement)) return undefined;
  const [captions, values] = [cell.parentElement, cell.parentElement?.nextElementSibling];
  const under = values?.children[cell.cellIndex];
  if (!captions || !values || !under || captions.childElementCount < 2 || values.querySelector('label'))
    return undefined;
  const styleIn = (/** @type {Element} */ some) => styleOf(phrasesIn(some).at(-1)?.element ?? some);
  const standsOver = (/** @type {Element} */ caption, /** @type {number} */ column) => {
    const [above, below] = [styleIn(caption), styleIn(values.children[column] ?? caption)];
    const isSetOff = +above.fontWeight > +below.fontWeight || parseFloat(above.fontSize) < parseFloat(below.fontSize);
    return isSetOff && !/\d/.test(textOf(caption));
  };
  return [...captions.children].every(standsOver) ? under : undefined;
}
