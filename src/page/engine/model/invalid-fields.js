// Fields that the page has marked as wrong.

import { DIALOGS, FIELDS } from '../data/selectors.js';
import { referredTo } from '../dom/references.js';
import { isShown } from '../dom/sight.js';
import { inside, matchesAny } from '../dom/tree.js';
import { asLabel } from '../dom/words.js';
import { MARKS } from '../widgets/marks.js';
import { choiceName } from './choices.js';
import { faceOf } from './faces.js';
import { hasRedEdge, markupOf, toneOfMessage } from './message-looks.js';
import { ANNOUNCED } from './messages.js';
import { phrasesIn } from './phrases.js';
import { isLarge, textOf } from './text.js';

/**
 * @typedef {object} InvalidField
 * @property {Element} field
 * @property {Element} marked the field, or the wrapper that carries the mark
 * @property {string} name
 * @property {string} note what the page says is wrong, if it ties that to the field
 * @property {boolean} isRed
 * @property {boolean} isDeclared
 */

/** A wrapper of more fields than this is a form, and its mark is about none of them. */
const MOST_IN_WRAPPER = 3;

/**
 * @param {Element} marked
 * @returns {InvalidField | undefined}
 */
export function invalidFieldAt(marked) {
  const isStated = marked.getAttribute('aria-invalid') === 'true';
  const isDeclared = matchesAny(marked, MARKS.errors);
  if (!isStated && !isDeclared && markupOf(marked).severity !== 'error') return undefined;
  const isField = isStated || marked.matches(FIELDS);
  if (!isField && (isLarge(marked) || marked.matches(`${ANNOUNCED}, ${DIALOGS}`))) return undefined;
  const fields = (isField ? [marked] : inside(marked, FIELDS)).filter(faceOf);
  const [field] = fields;
  if (!field || fields.length > MOST_IN_WRAPPER) return undefined;
  const isRed = hasRedEdge(field);
  // Some kits keep a class such as `ng-invalid` on every empty required field.
  if (!isStated && !isDeclared && !isRed) return undefined;
  const isComplaint = (/** @type {Element} */ note) =>
    markupOf(note).severity === 'error' || toneOfMessage(note, phrasesIn(note)).tone === 'red' || isRed;
  const notes = [
    ...referredTo(field, 'aria-errormessage'),
    ...referredTo(field, 'aria-describedby').filter(isComplaint),
  ];
  const note = [...new Set(notes)].filter(isShown).map(textOf).join(' ').trim();
  return { field, marked, name: asLabel(choiceName(field)), note, isRed, isDeclared };
}
