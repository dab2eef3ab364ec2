// The colours and icons of a message.

import { toneOfColour } from '../dom/colour.js';
import { perLook } from '../dom/memo.js';
import { boxOf, isPainted, styleOf } from '../dom/sight.js';
import { childrenOf, nearest, parentOf, upFrom } from '../dom/tree.js';
import { HAS_WORDS } from '../dom/words.js';
import { faceOf, framedBoxOf } from './faces.js';
import { nativeName } from './names.js';
import { gravest, readMarkup } from './severity.js';
import { textOf } from './text.js';
import { severityOfTitle } from './wording.js';
/** @import { Phrase } from './phrases.js' */
/** @import { Severity } from './severity.js' */

/** How far a colour's channels must lie apart, of 255. A pale tint of a background counts; a warm grey text does not. */
const LEAST_SPREAD = { background: 9, line: 40, text: 55 };
/** A message has no more elements than this that could be its icon. */
const MOST_PARTS = 120;
const LARGEST_ICON = 100;

export const MESSAGE_BUTTONS =
  'button, [role=button], input[type=button], input[type=submit], a[class*=btn], a[class*=button]';

/** @type {(element: Element) => ReturnType<typeof readMarkup>} */
export const markupOf = perLook((element) => readMarkup(element));

/** @param {Element} element */
export function toneOfText(element) {
  return toneOfColour(styleOf(element).color, LEAST_SPREAD.text);
}

/** @param {Element} element */
export function toneOfBox(element) {
  const style = styleOf(element);
  const sides = [
    [style.borderLeftWidth, style.borderLeftColor],
    [style.borderBottomWidth, style.borderBottomColor],
  ];
  const lines = sides.map(([width, colour]) => parseFloat(width) > 0 && toneOfColour(colour, LEAST_SPREAD.line));
  return lines.find(Boolean) || toneOfColour(style.backgroundColor, LEAST_SPREAD.background);
}

/**
 * Whether a field is drawn as wrong, by its own edge or that of the frame round it.
 * @param {Element} field
 */
export function hasRedEdge(field) {
  const isRed = (/** @type {string} */ colour) => toneOfColour(colour, LEAST_SPREAD.line) === 'red';
  const frames = [faceOf(field) ?? field, framedBoxOf(field), ...upFrom(parentOf(field)).take(1)];
  const drawnOver = [...(parentOf(field)?.children ?? [])].filter((other) => styleOf(other).position === 'absolute');
  return [...frames, ...drawnOver].some((frame) => {
    const { outlineStyle, outlineColor, boxShadow } = styleOf(frame);
    const shadows = boxShadow.match(/\w+\([^)]*\)/g) ?? [];
    return toneOfBox(frame) === 'red' || (outlineStyle !== 'none' && isRed(outlineColor)) || shadows.some(isRed);
  });
}

/**
 * What is painted in a message, but for its buttons and badges.
 * @type {(message: Element) => Element[]}
 */
const partsOfMessage = perLook((message) => {
  const parts = [message];
  for (const part of parts) {
    for (const child of childrenOf(part)) {
      const counts = child instanceof Element && parts.length < MOST_PARTS && !child.matches(MESSAGE_BUTTONS);
      if (counts && isPainted(child) && !markupOf(child).isBadge) parts.push(child);
    }
  }
  return parts.slice(1);
});

/** @param {Element} part */
function isMessageIcon(part) {
  const { width, height } = boxOf(part);
  return width > 6 && height > 6 && Math.max(width, height) < LARGEST_ICON && !HAS_WORDS.test(textOf(part));
}

/**
 * What its icon, or the markup of a part that holds most of its words, says.
 * @param {Element} message
 * @returns {Severity | undefined}
 */
export function severityWithin(message) {
  const length = textOf(message).length;
  const severities = partsOfMessage(message).map((part) => {
    if (!isMessageIcon(part)) {
      const { severity, isMessage } = markupOf(part);
      return severity && (isMessage || textOf(part).length * 3 > length) ? severity : undefined;
    }
    const name = ['alt', 'aria-label', 'title'].map((attribute) => part.getAttribute(attribute)).find(Boolean);
    const drawn =
      part.getAttribute('name') ?? part.getAttribute('src')?.match(/([\w-]+)\.\w+$/)?.[1] ?? part.textContent;
    const said = severityOfTitle(name ?? nativeName(part) ?? '') ?? markupOf(part).severity;
    return said ?? readMarkup({ localName: '', attributes: [{ name: 'class', value: drawn ?? '' }] }).severity;
  });
  return gravest(severities);
}

/**
 * The colour of its box, or else of its words, or else of its icon.
 * @param {Element} message
 * @param {Phrase[]} phrases
 */
export function toneOfMessage(message, phrases) {
  const parts = partsOfMessage(message);
  const isBand = (/** @type {Element} */ part) => boxOf(part).width > boxOf(message).width * 0.7 && !!textOf(part);
  const boxed = [message, ...parts.filter(isBand)].map(toneOfBox).find(Boolean);
  // Links have the application's own colour.
  const written = phrases.filter(({ element }) => !nearest(element, 'a')).map(({ element }) => toneOfText(element));
  const drawn = () => parts.filter((part) => part.matches('svg, i') && isMessageIcon(part)).map(toneOfText);
  const inked = written[0] ?? (written.length <= 2 ? written[1] : undefined);
  // Red words on a pale yellow are an error.
  if (boxed && !(boxed === 'amber' && inked === 'red')) return { tone: boxed, isBoxed: true };
  return { tone: inked ?? drawn().find(Boolean), isBoxed: !!boxed };
}
