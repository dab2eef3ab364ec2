// The browser's own controls.

import { EDITABLE } from '../data/selectors.js';
/** @import { Kind } from '../api/bridge.js' */
/** @import { Adapter } from './families.js' */

/** @type {Record<string, Kind>} */
const KIND_OF_INPUT = Object.assign(Object.create(null), {
  checkbox: 'checkbox',
  radio: 'radio button',
  file: 'file field',
  range: 'slider',
  hidden: 'text',
  button: 'button',
  submit: 'button',
  reset: 'button',
  image: 'button',
  color: 'button',
});
/** @type {Record<string, Kind>} */
const KIND_OF_TAG = Object.assign(Object.create(null), {
  textarea: 'field',
  select: 'list',
  output: 'value',
  progress: 'value',
  meter: 'value',
  button: 'button',
  summary: 'button',
  a: 'link',
  area: 'link',
});

/**
 * Whether keys put text in it.
 * @param {Element} element
 * @returns {element is HTMLElement}
 */
export function takesText(element) {
  if (element instanceof HTMLInputElement) return !(element.type in KIND_OF_INPUT);
  return element instanceof HTMLTextAreaElement || (element instanceof HTMLElement && element.isContentEditable);
}

/** @type {Adapter} */
export const native = {
  owns: () => true,
  kind(element) {
    if (element instanceof HTMLInputElement) return KIND_OF_INPUT[element.type] ?? 'field';
    return KIND_OF_TAG[element.localName] ?? (element.matches(EDITABLE) ? 'field' : undefined);
  },
  value(field) {
    if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map((option) => option.label).join(', ');
    if (field instanceof HTMLInputElement && field.files) return [...field.files].map((file) => file.name).join(', ');
    return field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement ? field.value : undefined;
  },
  options(field) {
    const list = field instanceof HTMLSelectElement ? field : field instanceof HTMLInputElement ? field.list : null;
    const isOffered = (/** @type {HTMLOptionElement} */ option) =>
      !option.hidden && (list !== field || getComputedStyle(option).display !== 'none');
    return list ? [...list.options].filter(isOffered) : undefined;
  },
};
