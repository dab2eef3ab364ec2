// What kind of thing an element is, by its tag and its ARIA role.

import { FIELDS, GROUPS, PRESSABLES, ROWS } from '../data/selectors.js';
import { perRevision, perLook } from '../dom/memo.js';
import { isShown, styleOf } from '../dom/sight.js';
import { referredTo } from '../dom/references.js';
import { everywhere, holds, parentOf, upFrom } from '../dom/tree.js';
import { askFamilies } from '../widgets/families.js';
/** @import { Kind } from '../api/bridge.js' */

/** @type {(element: Element) => Kind} */
export const kindOf = perLook((element) => {
  const kind = askFamilies('kind', element) ?? 'text';
  if (kind === 'text' && isSetOfButtons(element)) return 'group';
  if (kind === 'list' || !element.matches(GROUPS)) return kind;
  return segmentsOf(element).length ? 'date' : 'group';
});

/** Buttons with words that stay pressed are choices, unless they are tools for what follows. @param {Element} set */
export function isSetOfButtons(set) {
  const isChoice = (/** @type {Element} */ it) => it.hasAttribute('aria-pressed') && /\p{L}{2}/u.test(it.textContent);
  if (set.children.length < 2 || !isChoice(set.children[0]) || ![...set.children].every(isChoice)) return false;
  const item = upFrom(set).find((at) => at.textContent.trim() !== set.textContent.trim());
  return !item || holds(set, [...item.querySelectorAll('*')].findLast(isShown) ?? null);
}

/** @param {Element} element */
export function isToggle(element) {
  return /^(checkbox|radio button|switch)$/.test(kindOf(element));
}

/** The month, day and year of a date that is typed in parts. @param {Element} group */
export function segmentsOf(group) {
  const fields = [...group.querySelectorAll(FIELDS)].filter(
    (field) => field.getAttribute('aria-hidden') !== 'true' && isShown(field),
  );
  const isSegment = (/** @type {Element} */ field) => field.matches('[role=spinbutton]:not(input)');
  return fields.length > 1 && fields.every(isSegment) ? fields : [];
}

/**
 * Whether it answers a click as a thing of its own, whatever its markup says.
 * @type {(element: Element) => boolean}
 */
export const isPressable = perLook((element) => {
  if (element.matches(PRESSABLES)) return true;
  const parent = parentOf(element);
  const pointsHere = styleOf(element).cursor === 'pointer' && (!parent || styleOf(parent).cursor !== 'pointer');
  return pointsHere && !(element instanceof HTMLLabelElement) && !element.matches(ROWS);
});

/** Reading each field's own `labels` is quadratic. @type {() => Map<Element, HTMLLabelElement[]>} */
const labelsByControl = perRevision(() => {
  const labels = new Map();
  for (const label of /** @type {HTMLLabelElement[]} */ (everywhere('label'))) {
    const control = label.control ?? referredTo(label, 'for')[0];
    if (control) labels.set(control, [...(labels.get(control) ?? []), label]);
  }
  return labels;
});

/** @param {Element} control */
export function labelsOf(control) {
  return labelsByControl().get(control) ?? [];
}
