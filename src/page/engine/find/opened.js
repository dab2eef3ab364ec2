// What earlier steps have opened: a menu, which beats the page under it, and the path that led to this page.

import { CLASS_WORDS } from '../data/class-words.js';
import { DIALOGS, LAYERS } from '../data/selectors.js';
import { sinceAction } from '../dom/changes.js';
import { shareOfViewport } from '../dom/layers.js';
import { markupWords } from '../dom/markup-words.js';
import { perLook } from '../dom/memo.js';
import { boxOf, isPainted, styleOf } from '../dom/sight.js';
import { everywhere, nearest, upFrom } from '../dom/tree.js';
import { textOf } from '../model/text.js';

/** Absent until the document's first action. @type {Set<Element> | undefined} */
let layersBefore;

export function rememberLayers() {
  layersBefore = new Set(
    everywhere(LAYERS)
      .filter(isPainted)
      .filter((layer) => boxOf(layer).height > 1 && boxOf(layer).right > 0),
  );
}

/** @type {(element: Element) => boolean} */
export const isInOpenedLayer = perLook((element) => {
  if (!layersBefore) return false;
  const path = upFrom(element).toArray();
  const isNew = (/** @type {Element} */ at) =>
    sinceAction.added.has(at) || (at.matches(LAYERS) && !layersBefore?.has(at));
  const outermost = path.findLastIndex(isNew);
  // The element that floats may be a wrapper that was there, empty, all along.
  const around = path.slice(0, outermost < 0 ? 0 : outermost + 1);
  const wrappers =
    outermost < 0
      ? []
      : path.slice(outermost + 1, outermost + 3).filter((at) => textOf(at) === textOf(path[outermost]));
  const layer = [...around, ...wrappers];
  const isRaised = (/** @type {Element} */ at) =>
    styleOf(at).boxShadow !== 'none' ||
    parseFloat(styleOf(at).borderLeftWidth) > 0 ||
    at.matches(`${DIALOGS}, [role=menu], [role=listbox]`);
  const floating = layer.findLast((at) => /fixed|absolute/.test(styleOf(at).position));
  return (
    !!floating &&
    shareOfViewport(floating) < 0.5 &&
    layer.some(isRaised) &&
    !nearest(element, '[role=tooltip]:not(:has(a, button)), [role=alert], [role=status]') &&
    !layer.some((at) => CLASS_WORDS.toast.test(markupWords(at)))
  );
});

/** The entries that the latest menu path went through. @type {WeakSet<Element>} */
let pathHere = new WeakSet();

/**
 * @param {Element} entry
 * @param {boolean} isFirst
 */
export function notePathEntry(entry, isFirst) {
  if (isFirst) pathHere = new WeakSet();
  pathHere.add(entry);
}

/**
 * The open tab, and the menu entries that led to it, say where a person is. They are no way to go.
 * @param {Element} element
 */
export function isWhereWeAre(element) {
  return pathHere.has(element) || !!nearest(element, '[role=tab]:is([aria-selected=true], [aria-expanded=true])');
}
