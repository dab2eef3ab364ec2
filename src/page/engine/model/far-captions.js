// Captions that are not next to their field: a legend, words over an editor's toolbar, or words far along the line.

import { CONTROL_WORDS } from '../data/control-words.js';
import { COLUMN_HEADERS, CONTROLS, EDITABLE, FIELDS, HEADINGS, PRESSABLES } from '../data/selectors.js';
import { boxOf, isShown, onOneLine, overlapAcross } from '../dom/sight.js';
import { holds, inside, nearest, parentOf, readingOrder, upFrom } from '../dom/tree.js';
import { asLabel, HAS_WORDS } from '../dom/words.js';
import { isDrawnArrow } from './arrows.js';
import { captionsOf, FARTHEST_BESIDE, LARGEST_NEIGHBOURHOOD, shownLabelsOf } from './captions.js';
import { headerOver, isColumnHeader } from './columns.js';
import { faceOf, framedBoxOf } from './faces.js';
import { isPressable, isToggle, kindOf } from './kinds.js';
import { isCaptionLike, phrasesIn } from './phrases.js';
/** @import { Phrase } from './phrases.js' */

/** Two rows of an editor's toolbar and its tabs, in pixels. */
const TALLEST_TOOLBAR = 150;
const EDITORS = `textarea, ${EDITABLE}, iframe`;

/**
 * The fields that follow a caption with no other words between, first the one that it names.
 * @param {Phrase} caption
 * @returns {Element[]}
 */
export function fieldsAfter(caption) {
  const {
    element,
    nodes: [start],
  } = caption;
  const header = nearest(element, COLUMN_HEADERS);
  if (nearest(element, CONTROLS) || (header && isColumnHeader(header))) return [];
  const label = /** @type {HTMLLabelElement | undefined} */ (nearest(element, 'label'));
  const isAfter = (/** @type {Node} */ node) => readingOrder(start, node) < 0;
  // A line that a checkbox switches on has the checkbox's label for its caption.
  const isOwnBox = (/** @type {Element} */ field) =>
    isToggle(field) &&
    (field === label?.control || captionsOf(field).includes(caption.text) || (!!label && holds(label, field)));
  for (const around of upFrom(element).take(7)) {
    if (around.getElementsByTagName('*').length > LARGEST_NEIGHBOURHOOD) break;
    const fields = inside(around, `${FIELDS}, iframe`)
      .filter(
        (field) =>
          isAfter(field) &&
          faceOf(field) &&
          !isOwnBox(field) &&
          !isDrawnArrow(field) &&
          !nearest(parentOf(field), FIELDS),
      )
      .sort(readingOrder);
    if (!fields.length) continue;
    const isOtherWords = (/** @type {Phrase} */ other) =>
      !caption.nodes.includes(other.nodes[0]) &&
      isAfter(other.nodes[0]) &&
      HAS_WORDS.test(other.text) &&
      !upFrom(other.element).some((at) => at.matches(`${CONTROLS}, [role=toolbar]`) || isPressable(at)) &&
      !fields.slice(0, 4).some((field) => holds(framedBoxOf(field), other.element));
    const end = phrasesIn(around).find(isOtherWords)?.nodes[0];
    const run = fields.filter((field) => !end || readingOrder(field, end) < 0);
    const isFree = (/** @type {Element} */ field) => shownLabelsOf(field).every((own) => holds(own, element));
    return (fieldsOnLine(caption, run) ?? fieldUnder(caption, run, around)).filter(isFree);
  }
  return [];
}

/**
 * @param {Phrase} caption
 * @param {Element[]} run
 */
function fieldsOnLine({ element, box, text }, run) {
  const boxAt = (/** @type {Element} */ field) => boxOf(faceOf(field) ?? field);
  const onLine = run.filter((field) => onOneLine(box, boxAt(field)) && overlapAcross(box, boxAt(field)) < 3);
  if (!run.length || onLine[0] !== run[0]) return undefined;
  const isMarkedAsCaption =
    !!nearest(element, 'label, dt, th') ||
    (isCaptionLike(text) && !CONTROL_WORDS.search.test(run[0].ariaLabel ?? run[0].getAttribute('placeholder') ?? ''));
  const isOthers =
    !nearest(element, 'label') && captionsOf(run[0]).some((other) => other && asLabel(other) !== asLabel(text));
  const namesItself = run[0].matches('[aria-label], [placeholder]') && !isMarkedAsCaption;
  const next = element.nextElementSibling;
  const hasEmptyValue =
    !!next && !next.childNodes.length && !next.matches(FIELDS) && boxOf(next).width > 40 && boxOf(next).height > 0;
  const isCell = !!headerOver(element);
  return isOthers || namesItself || hasEmptyValue || isCell || nearest(element, HEADINGS) ? [] : onLine;
}

/**
 * @param {Phrase} caption
 * @param {Element[]} run
 * @param {Element} around
 */
function fieldUnder({ element, box }, run, around) {
  const editor = run.find((field) => field.matches(EDITORS));
  const entries = inside(around, FIELDS).filter((field) => faceOf(field) && !isToggle(field));
  if (nearest(element, 'legend') && entries.length === 1 && run[0] === entries[0]) return entries;
  if (!editor || run.slice(0, run.indexOf(editor)).some((tool) => kindOf(tool) !== 'list')) return [];
  const top = boxOf(editor).top;
  const isTool = (/** @type {Element} */ tool) =>
    isShown(tool) && boxOf(tool).top >= box.top - 8 && boxOf(tool).bottom <= top + 4;
  const hasToolbar = inside(around, `${PRESSABLES}, [role=toolbar], [title]`).some(isTool);
  const isUnder =
    top >= box.top && top - box.bottom < TALLEST_TOOLBAR && -overlapAcross(box, boxOf(editor)) < FARTHEST_BESIDE;
  const isMarkedAsCaption = !!nearest(element, 'label, legend');
  return isUnder && (hasToolbar || isMarkedAsCaption) ? [editor] : [];
}
