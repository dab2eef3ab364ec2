// Controls that say what they are by ARIA roles and states.

import { OPTIONS } from '../data/selectors.js';
import { referredTo } from '../dom/references.js';
import { takesText } from './native.js';
/** @import { Kind } from '../api/bridge.js' */
/** @import { Adapter } from './families.js' */

/** @type {Record<string, Kind>} */
const KIND_OF_ROLE = Object.assign(Object.create(null), {
  textbox: 'field',
  searchbox: 'field',
  spinbutton: 'field',
  combobox: 'list',
  listbox: 'group',
  radiogroup: 'group',
  checkbox: 'checkbox',
  menuitemcheckbox: 'checkbox',
  radio: 'radio button',
  menuitemradio: 'radio button',
  switch: 'switch',
  slider: 'slider',
  progressbar: 'value',
  meter: 'value',
  button: 'button',
  link: 'link',
  tab: 'tab',
  menuitem: 'menu entry',
  treeitem: 'menu entry',
  option: 'option',
});

/** A calendar is not a list. @param {Element} field */
function declaresList(field) {
  const popup = field.getAttribute('aria-haspopup') ?? '';
  if (/list|both/.test(field.getAttribute('aria-autocomplete') ?? '')) return true;
  return popup !== 'dialog' && (/listbox|tree/.test(popup) || field.getAttribute('role') === 'combobox');
}

/** @type {Adapter} */
export const aria = {
  owns: (element) => element.hasAttributes() && !(element instanceof HTMLSelectElement),
  kind(element) {
    const byRole = KIND_OF_ROLE[element.getAttribute('role') ?? ''];
    if (!(element instanceof HTMLInputElement)) return element.ariaHasPopup === 'listbox' ? 'list' : byRole;
    // An input's type says more than its role, except for these.
    if (byRole === 'switch' || byRole === 'list') return byRole;
    return takesText(element) && declaresList(element) ? 'list' : undefined;
  },
  popup: (field) => [...referredTo(field, 'aria-controls'), ...referredTo(field, 'aria-owns')],
  marks: { options: OPTIONS },
};
