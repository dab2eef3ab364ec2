// Groups of radio buttons, checkboxes or options that are all on show.

import { TOGGLES } from '../data/selectors.js';
import { everywhere, inside, nearest, upFrom } from '../dom/tree.js';
import { visiblePartOf } from './visible-parts.js';
import { kindOf } from './kinds.js';

/** @param {Element} group or one radio button of it */
export function choicesIn(group) {
  if (group instanceof HTMLInputElement)
    return everywhere('input[type=radio]').filter(
      (radio) =>
        radio.getAttribute('name') === group.name && radio.closest('form') === group.form && visiblePartOf(radio),
    );
  if (kindOf(group) === 'radio button') {
    const around = upFrom(group)
      .take(4)
      .find((at) => inside(at, '[role=radio]').length > 1);
    return around ? inside(around, '[role=radio]').filter(visiblePartOf) : [group];
  }
  const choices = inside(group, `${TOGGLES}, [role=option], [aria-pressed]`).filter(visiblePartOf);
  const isOwn = (/** @type {Element} */ choice) => nearest(choice, 'fieldset, [role=radiogroup], [role=listbox]');
  // A section that holds several questions is not one of them.
  const questions = new Set(
    choices.map((choice) => (choice.matches('[type=radio]') ? choice.getAttribute('name') : isOwn(choice))),
  );
  return questions.size > 1 ? [] : choices;
}

export const holdsChoices = (/** @type {Element} */ element) =>
  kindOf(element) !== 'group' || choicesIn(element).length > 0;
