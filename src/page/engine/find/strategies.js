// The ways in which a label can name something, for each kind of action.

import { FIELDS, GROUPS, LABELLED, PRESSABLES, TOGGLES } from '../data/selectors.js';
import { holdsChoices } from '../model/choices.js';
import { isToggle, kindOf } from '../model/kinds.js';
import { gradeOfColumn, TICK_BY_CAPTION, VALUE_AFTER_COLON, VALUE_BY_CAPTION } from './by-caption.js';
import { DISCLOSURES } from './by-disclosure.js';
import {
  BOX_BY_ROW,
  byFarCaption,
  CHOOSER_BY_CAPTION,
  CONTROL_WITH_COUNT,
  DROP_DOWN_BY_CAPTION,
  FIELD_BY_TAB,
  FILTER_BY_HEADER,
  LIST_BY_PROMPT,
  LOOK_UP_BY_CAPTION,
  RADIOS_BY_CAPTION,
  WHOLE_FRAME,
} from './by-layout.js';
import { ANY_TEXT, byAttribute, byColumn, byName, DRAWN_TOOLTIP, PLAIN_TEXT } from './by-name.js';
import { GRADE } from './rivals.js';
import { ROW_ITSELF } from './row-hints.js';
/** @import { Want } from '../api/bridge.js' */
/** @import { Graded, Match, Strategy } from './find.js' */

/** @param {string} kinds */
const ofKinds = (kinds) => (/** @type {Element} */ element) => kinds.split(', ').includes(kindOf(element));
const isValueHolder = (/** @type {Element} */ element) => kindOf(element) !== 'text' && holdsChoices(element);
const isTypable = ofKinds('field, list, date');
const isChoosable = (/** @type {Element} */ element) =>
  ofKinds('field, list, date, group')(element) && holdsChoices(element);

const TYPING = byName(`${FIELDS}, ${GROUPS}`, isTypable);
const PRESSING = [
  ...byName(
    `${PRESSABLES}, [aria-haspopup=listbox]`,
    () => true,
    (rung) => (rung === 'adjacent' ? GRADE.secondBest : GRADE.control),
  ),
  ...byName(
    FIELDS,
    () => true,
    () => GRADE.secondBest,
  ),
  byColumn(true),
  PLAIN_TEXT,
  byAttribute('role', ['aria-label', 'alt']),
  byAttribute('title', ['title']),
  CONTROL_WITH_COUNT,
  DRAWN_TOOLTIP,
];
/** For an action that wants a field first, and may do with anything that can be pressed. @type {Strategy[]} */
const PRESSING_AS_WELL = PRESSING.map((way) => ({
  ...way,
  gradeOf: (/** @type {Match} */ match, /** @type {Graded} */ first) =>
    PRESSING_AS_WELL.includes(first.way) ? (way.gradeOf?.(match, first) ?? way.grade ?? GRADE.control) : GRADE.inert,
}));

/**
 * `index` counts in this order, so a new way goes at the end, where it changes no blueprint that works.
 * @type {Record<Want, Strategy[]>}
 */
export const STRATEGIES = {
  press: PRESSING,
  fill: [
    ...TYPING,
    byColumn(true),
    byFarCaption(isTypable),
    FILTER_BY_HEADER,
    LOOK_UP_BY_CAPTION,
    WHOLE_FRAME,
    FIELD_BY_TAB,
  ],
  choose: [
    ...byName(`${FIELDS}, ${GROUPS}`, isChoosable),
    byColumn(true),
    RADIOS_BY_CAPTION,
    DROP_DOWN_BY_CAPTION,
    byFarCaption(isChoosable),
    FILTER_BY_HEADER,
    LOOK_UP_BY_CAPTION,
    LIST_BY_PROMPT,
  ],
  toggle: [
    ...byName(TOGGLES, isToggle),
    ...byName(
      '[aria-pressed]',
      () => true,
      () => GRADE.secondBest,
    ),
    BOX_BY_ROW,
    TICK_BY_CAPTION,
  ],
  read: [
    ...byName(LABELLED, isValueHolder),
    byColumn(true),
    RADIOS_BY_CAPTION,
    VALUE_BY_CAPTION,
    byColumn(false, gradeOfColumn),
    VALUE_AFTER_COLON,
    byFarCaption(isTypable),
    WHOLE_FRAME,
    FIELD_BY_TAB,
  ],
  file: [
    ...byName('input[type=file]', () => true),
    ...PRESSING_AS_WELL,
    byFarCaption(ofKinds('file field')),
    CHOOSER_BY_CAPTION,
  ],
  key: [...TYPING, ...PRESSING_AS_WELL, byFarCaption(isTypable), FILTER_BY_HEADER, WHOLE_FRAME],
  any: [...PRESSING, ANY_TEXT],
  open: DISCLOSURES,
  row: [ROW_ITSELF],
};
