// What the page can tell of a control, and a capture cannot.

import { idOf } from '../capture/elements.js';
import { couldSay } from '../capture/long-lists.js';
import { CONTROLS, FIELDS } from '../data/selectors.js';
import { requestCount } from '../dom/changes.js';
import { askHook } from '../dom/hook.js';
import { isShown } from '../dom/sight.js';
import { inside, nearest } from '../dom/tree.js';
import { choicesIn } from '../model/choices.js';
import { fieldValue, isBlankOffered, isChoiceDrawn, textsOfField } from '../model/fields.js';
import { kindOf } from '../model/kinds.js';
import { isChecked } from '../model/states.js';
import { allTexts } from '../model/text.js';
import { takesText } from '../widgets/native.js';

/** @import { ControlNow } from '../api/bridge.js' */
/** @import { Held } from './held.js' */

/**
 * @param {Held} held
 * @param {boolean} wantsTexts
 * @returns {ControlNow | null}
 */
export function readControl({ element, nodes, notes }, wantsTexts) {
  if (!element.isConnected) return null;
  const [isField, isChoices] = [!nodes && element.matches(FIELDS), /^(group|radio button)$/.test(kindOf(element))];
  const boxes = [element, ...inside(element, 'input')].filter(takesText);
  return {
    value: nodes ? '' : fieldValue(element).toWellFormed(),
    isOwnValue: isField && !isChoiceDrawn(element) && (kindOf(element) !== 'field' || !!fieldValue(element)),
    isChecked: isChecked(element),
    isMixed: element.ariaChecked === 'mixed' || element.matches('[type=checkbox]:indeterminate'),
    isBlankOffered: isBlankOffered(element),
    chosen: isChoices ? choicesIn(element).filter(isChecked).map(idOf) : undefined,
    inBoxes: boxes.map((box) => (box instanceof HTMLInputElement ? box.value : box.innerText).toWellFormed()),
    typed: notes.typed.toWellFormed(),
    around: isField && wantsTexts ? textsOfField(element).map(idOf) : [],
    requests: requestCount,
    wasWritten: askHook('written'),
  };
}

/** The texts of labels and controls that are not shown, and could be this label. @param {string} label */
export function hiddenLabels(label) {
  const couldBe = couldSay([label]);
  const isHidden = (/** @type {Text} */ it) => couldBe(it.data) && !isShown(it) && !!nearest(it, `label, ${CONTROLS}`);
  return allTexts()
    .filter(isHidden)
    .map(({ data }) => data.toWellFormed());
}
