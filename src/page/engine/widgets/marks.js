// The selectors of every family, added up with those of the workspace's `oracle.yaml`.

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
