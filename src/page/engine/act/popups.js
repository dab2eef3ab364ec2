// The layers that a field has opened. `screen/list/` reads the options in them.
import { FIELDS } from '../data/selectors.js';
import { elementOf, idOf } from '../capture/elements.js';
import { nextDrawing, sinceAction } from '../dom/changes.js';
import { fillsViewport, isFloating } from '../dom/layers.js';
import { listScroller, turnPage } from '../dom/scrolling.js';
import { boxOf, isShown, styleOf } from '../dom/sight.js';
import { everywhere, focusedElement, hitAt, holds, inside, parentOf, upFrom } from '../dom/tree.js';
import { choicesIn } from '../model/choices.js';
import { visiblePartOf, framedBoxOf, widgetOf } from '../model/visible-parts.js';
import { kindOf } from '../model/kinds.js';
import { textOf } from '../model/text.js';
import { askFamilies } from '../widgets/families.js';
import { MARKS } from '../widgets/marks.js';

/** @import { Held } from './held.js' */
/** @import { ListParts } from '../api/bridge.js' */

/**
 * The outermost part of the floating layer that an element is in.
 * @param {Held} held
 * @param {Element} element
 */
export function floatingRoot(held, element) {
  const apart = upFrom(element)
    .filter((at) => !holds(at, held.element))
    .toArray();
  return (
    apart.findLast((at) => /fixed|absolute/.test(styleOf(at).position) && isShown(at) && !fillsViewport(at)) ?? element
  );
}

/** What floats just under the field, or just over it. @param {Held} held */
function layersBeside(held) {
  if (!held.element.isConnected) return [];
  const { element } = held;
  const box = boxOf(framedBoxOf(visiblePartOf(element) ?? element));
  const hits = [box.bottom + 16, box.bottom + 40, box.top - 16].map((y) =>
    hitAt(box.left + Math.min(box.width / 2, 40), y),
  );
  const floats = (/** @type {Element} */ layer) =>
    /fixed|absolute/.test(styleOf(layer).position) && !fillsViewport(layer) && !holds(layer, element);
  return [...new Set(hits.flatMap((hit) => (hit ? floatingRoot(held, hit) : [])))].filter(floats);
}

/** @param {Held} held */
export function beginChoosing(held) {
  held.notes.shownBefore = new Set(layersBeside(held));
}

/**
 * The lists that the field names as its own, or else the layers that have appeared beside it.
 * @param {Held} held
 */
export function popupsOf(held) {
  const focused = focusedElement();
  const filter =
    focused &&
    !focused.matches('body') &&
    (holds(widgetOf(held.element), focused) ||
      sinceAction.added.has(focused) ||
      !held.element.checkVisibility({ visibilityProperty: true }))
      ? [focused]
      : [];
  const owners = [
    ...upFrom(held.element)
      .take(3)
      .filter((at) => at === held.element || at.matches('[role=combobox]')),
    ...inside(held.element, FIELDS),
    ...filter,
  ];
  const named = owners.flatMap((owner) => askFamilies('popup', owner) ?? []);
  const own = [...new Set(named)].filter((popup) => isShown(popup) && !popup.matches(FIELDS) && textOf(popup));
  return own.length ? own : layersBeside(held).filter((layer) => !held.notes.shownBefore.has(layer));
}

/**
 * @param {Held} held
 * @param {Element | undefined} focused what has the keyboard for it
 * @returns {ListParts}
 */
export function listParts(held, focused) {
  const { element } = held;
  const [kind, hasOwnList] = [kindOf(element), !!askFamilies('popup', element)?.length];
  return {
    field: idOf(element),
    popups: popupsOf(held).map(idOf),
    choices: /^(group|radio button)$/.test(kind) ? choicesIn(element).map(idOf) : [],
    hasFloatingOption: everywhere(MARKS.options).some((option) => isShown(option) && isFloating(option)),
    isExpanded: [element, focused].some((field) => field?.ariaExpanded === 'true'),
    isFocused: !!focused,
    completes: kind === 'list' && !hasOwnList && /both|inline/.test(element.ariaAutoComplete ?? ''),
  };
}

/**
 * Shows more of the list. Returns whether there was more.
 * @param {Held} held
 * @param {number} lastOption
 * @param {boolean} toTop
 */
export async function scrollOptions(held, lastOption, toTop) {
  const last = elementOf(lastOption);
  const scroller = last && listScroller(parentOf(last) ?? last);
  if (!scroller || (scroller !== held.element && holds(scroller, held.element))) return false;
  // Where every row is drawn, only the end can bring more.
  const isAllDrawn =
    !toTop && boxOf(last).bottom - boxOf(scroller).top + scroller.scrollTop > scroller.scrollHeight - 60;
  const before = scroller.scrollTop;
  if (isAllDrawn) scroller.scrollTo({ top: scroller.scrollHeight, behavior: 'instant' });
  else turnPage(scroller, toTop);
  const moved = Math.abs(scroller.scrollTop - before) >= 1;
  if (moved) await nextDrawing();
  return moved;
}
