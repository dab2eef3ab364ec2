// Finds what opens and closes, by its title or by its opener's own name.

import { disclosureOf } from '../model/disclosures.js';
import { ANY_TEXT, byName } from './by-name.js';
import { GRADE } from './rivals.js';
/** @import { Strategy } from './find.js' */

/** @type {Strategy[]} */
export const DISCLOSURES = [
  {
    rung: 'role',
    grade: GRADE.control,
    run(search) {
      const admits = (/** @type {Element} */ words) => search.admits(words) && !!disclosureOf(words);
      const { fit, found } = ANY_TEXT.run({ ...search, admits });
      const openers = found.map(({ element }) => disclosureOf(element)?.opener);
      return { fit, found: found.filter((_, at) => openers.indexOf(openers[at]) === at) };
    },
  },
  ...byName(
    '[aria-expanded], summary',
    (control) => !!disclosureOf(control),
    () => GRADE.secondBest,
  ),
];
