// How a text or a box is drawn.

import { channelsOf, toneOfColour } from '../dom/colour.js';
import { perLook, remembering } from '../dom/memo.js';
import { isInTopLayer, styleOf } from '../dom/sight.js';
import { isLegible } from '../model/text.js';
import { readNames } from './severity.js';
/** @import { Font, Marking, Piece } from '../api/bridge.js' */

/**
 * The same number for the same text, within one look.
 * @type {(_: void) => Map<string, number>}
 */
const numbers = perLook(() => new Map());

/** @param {string} text */
export function numberFor(text) {
  const known = numbers();
  if (!known.has(text)) known.set(text, known.size + 1);
  return known.get(text) ?? 0;
}

// By how far a colour's channels must lie apart, of 255. A pale tint of a background counts; a warm grey text does not.
const [toneOfGround, toneOfLine, toneOfText] = [9, 40, 55].map((least) => remembering((it) => toneOfColour(it, least)));
/** Pages lift what floats at least this high. A row or a pane that is merely positioned is not lifted. */
const LOWEST_LIFT = 10;

/** @type {(element: Element) => Font} */
export const fontOf = perLook((element) => {
  const { fontSize, fontWeight, color, textTransform } = styleOf(element);
  return [
    Math.round(parseFloat(fontSize) * element.currentCSSZoom * 10) / 10,
    Math.round(Number(fontWeight)),
    numberFor(color),
    textTransform === 'uppercase',
    numberFor(`${element.localName} ${element.getAttribute('class')}`),
    toneOfText(color) ?? null,
  ];
});

const isInk = remembering((colour) => channelsOf(colour)[3] > 0);

/**
 * @param {Element} element
 * @param {boolean} isField
 * @returns {Marking[]}
 */
export function marksOfLooks(element, isField) {
  const { borderWidth, backgroundColor, boxShadow, position, float, overflow } = styleOf(element);
  /** @type {Marking[]} */
  const marks = [];
  if (borderWidth !== '0px') {
    const [top, right = top, bottom = top, left = right] = borderWidth.split(' ').map(parseFloat);
    if (top) marks.push('lineAbove');
    if (bottom) marks.push('lineBelow');
    if (left) marks.push('lineBeside');
  }
  if (isInk(backgroundColor)) marks.push('filled');
  if (boxShadow !== 'none') marks.push('shadow');
  if (position === 'absolute' || position === 'fixed') marks.push('floats');
  const isHigh = () => Number(styleOf(element).zIndex) >= LOWEST_LIFT || boxShadow !== 'none' || isInTopLayer(element);
  if (position === 'fixed' || (position === 'absolute' && isHigh())) marks.push('lifted');
  if (position === 'absolute' && styleOf(element).zIndex !== 'auto') marks.push('stacked');
  const outline = (isField || borderWidth !== '0px') && styleOf(element).outlineStyle !== 'none';
  const glows = `${boxShadow} ${outline ? styleOf(element).outlineColor : ''}`.match(/\w+\([^)]*\)/g);
  if (glows?.some((colour) => toneOfLine(colour) === 'red')) marks.push('redGlow');
  if (position === 'sticky' || position === 'fixed') marks.push('fixed');
  if (float !== 'none') marks.push('aside');
  if (overflow !== 'visible' && /auto|scroll/.test(overflow)) marks.push('scrolls');
  return marks;
}

/** @param {Element} element */
export function toneOfBox(element) {
  const style = styleOf(element);
  const line =
    style.borderWidth !== '0px' &&
    ((parseFloat(style.borderLeftWidth) > 0 && toneOfLine(style.borderLeftColor)) ||
      (parseFloat(style.borderBottomWidth) > 0 && toneOfLine(style.borderBottomColor)));
  return line || toneOfGround(style.backgroundColor);
}

/**
 * A picture is known by its file, its name in a set of icons, or the word that an icon font draws.
 * @param {Element} element
 * @returns {Pick<Piece, 'icon' | 'ink'>}
 */
export function iconOf(element) {
  const { localName, firstChild: word } = element;
  const isLigature = word instanceof Text && !word.nextSibling && /^\s*[a-z_]+\s*$/.test(word.data) && !isLegible(word);
  const file = localName === 'img' && element.getAttribute('src')?.match(/([\w-]+)\.\w+$/)?.[1];
  const name = file || (isLigature && word.data) || (localName.includes('-') && element.getAttribute('name'));
  const ink = localName === 'svg' || localName === 'i' ? toneOfText(styleOf(element).color) : undefined;
  return { icon: name ? readNames(name).severity : undefined, ink };
}
