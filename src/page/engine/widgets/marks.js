// The selectors of every family, added up with those of the workspace's `oracle.yaml`.

import { beginRevision } from '../dom/memo.js';
import { FAMILIES } from './families.js';
/** @import { Mark } from './families.js' */

/** @param {Mark} name */
const allMarks = (name) => [...FAMILIES.map((family) => family.marks?.[name]), oracle[name]].filter(Boolean).join(', ');

export const MARKS = {
  disabled: allMarks('disabled'),
  errors: allMarks('errors'),
  messages: allMarks('messages'),
  options: allMarks('options'),
  busy: allMarks('busy'),
};

/**
 * Adds what a person has taught since this script was made.
 * @param {Mark} name
 * @param {string} selector
 */
export function addMark(name, selector) {
  MARKS[name] = [MARKS[name], selector].filter(Boolean).join(', ');
  beginRevision();
}
