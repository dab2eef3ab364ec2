// Whether a field must be filled in.

import { FIELDS } from '../data/selectors.js';
import { referredTo } from '../dom/references.js';
import { inside, parentOf } from '../dom/tree.js';
import { labelsOf } from './kinds.js';
import { isLarge, textOf } from './text.js';

const REQUIRED_MARK = /^\s*[*＊∗✱]|([*＊∗✱]|\(required\))[\s:：]*$/i;

/** @param {Element} element */
function isStarred(element) {
  return /[*＊∗✱(]/.test(element.textContent ?? '') && REQUIRED_MARK.test(textOf(element));
}

/**
 * By its markup, or by a star beside its label.
 * @param {Element} field
 * @param {string} name as it is written, with its marks
 */
export function isRequired(field, name) {
  if (field.matches('[required], [aria-required=true]') || REQUIRED_MARK.test(name)) return true;
  return [...labelsOf(field), ...referredTo(field, 'aria-labelledby')].some((label) => {
    const around = parentOf(label);
    const isAlone = around && !isLarge(around) && inside(around, `label, ${FIELDS}`).length === 1;
    const drawn = ['::before', '::after'].map((part) => getComputedStyle(label, part).content);
    return (
      label.classList.contains('required') ||
      isStarred(isAlone ? around : label) ||
      drawn.some((content) => content.includes('*'))
    );
  });
}
