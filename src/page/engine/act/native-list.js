// Picks from the browser's own list.

import { idOf } from '../capture/elements.js';
import { onWindow } from '../dom/events.js';
import { focusedElement } from '../dom/tree.js';
import { askFamilies } from '../widgets/families.js';

/** @import { Held, Match } from './held.js' */

/** Those of the browser's own list, or of a field's `datalist`. @param {Held} held */
export function nativeOptions({ element }) {
  const described = (/** @type {HTMLOptionElement} */ option) => ({
    id: idOf(option),
    texts: (element instanceof HTMLSelectElement ? [option.label] : [option.value, option.label]).map((it) =>
      it.toWellFormed(),
    ),
    isDisabled: option.matches(':disabled'),
  });
  return askFamilies('options', element)?.map(described) ?? null;
}

/**
 * @param {Held} held
 * @param {number} id
 */
export function nativeOption({ element }, id) {
  return askFamilies('options', element)?.find((option) => idOf(option) === id);
}

/**
 * The browser's own list opens outside the page, where no input can be sent. So it is put, unheard, on a neighbour of
 * the option, and one real arrow key then makes the one change that the page hears. Returns that key, if one is needed.
 * @param {Held} held
 * @param {Match} option
 */
export function approachNativeOption({ element: list }, { element: option }) {
  if (!(list instanceof HTMLSelectElement) || !(option instanceof HTMLOptionElement)) return null;
  list.focus({ preventScroll: true });
  const usable = [...list.options].filter(
    (each) => !each.matches(':disabled') && getComputedStyle(each).display !== 'none',
  );
  const at = usable.indexOf(option);
  const neighbour = usable[at - 1] ?? usable[at + 1];
  // On macOS an arrow key opens the list instead.
  if (neighbour && !list.multiple && focusedElement() === list && !navigator.userAgent.includes('Mac OS')) {
    approach = { before: list.selectedIndex };
    neighbour.selected = true;
    return at > 0 ? 'ArrowDown' : 'ArrowUp';
  }
  option.selected = true;
  for (const type of ['input', 'change']) list.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  return null;
}

/**
 * Some lists hold only their current option until they are opened. A real click would open the browser's own list,
 * outside the page, so the page is only told of one.
 * @param {Held} held
 */
export function wakeNativeList({ element: list }) {
  if (!(list instanceof HTMLSelectElement)) return;
  list.focus({ preventScroll: true });
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    list.dispatchEvent(new PointerEvent(type, { bubbles: true, cancelable: true, composed: true, view: window }));
  }
}

/** What the list showed before it was put on the neighbour, and the key that followed. @type {{ before: number, key?: Event } | undefined} */
let approach;

onWindow('keydown', (event) => approach && (approach.key = event));

/**
 * A page that draws a list of its own in place of the browser's takes the key for itself. The list is then put back.
 * @param {Held} held
 * @param {Held} option
 */
export function wasKeyRefused({ element: list }, option) {
  const { before, key } = approach ?? {};
  approach = undefined;
  const isRefused = !!key?.defaultPrevented && !option.element.matches(':checked') && list instanceof HTMLSelectElement;
  if (isRefused) list.selectedIndex = before ?? -1;
  return isRefused;
}
