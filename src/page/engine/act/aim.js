// Whether a control can be used now, and where to point at it.

import { CONTROLS, FIELDS, PRESSABLES, withRole } from '../data/selectors.js';
import { nextDrawing } from '../dom/changes.js';
import { beginLook } from '../dom/look.js';
import { isMoving } from '../dom/motion.js';
import { boxAround, boxOf, isPainted, rangeOver, styleOf } from '../dom/sight.js';
import { commonAncestor, hitAt, holds, nearest, parentOf, upFrom } from '../dom/tree.js';
import { visiblePartOf, widgetOf } from '../model/visible-parts.js';
import { isPressable, isToggle, kindOf, labelsOf } from '../model/kinds.js';
import { isDisabled } from '../model/states.js';
import { isLarge, textOf, textsIn } from '../model/text.js';
/** @import { Aim, Point, Spot } from '../api/bridge.js' */
/** @import { Box } from '../dom/sight.js' */
/** @import { Match } from './held.js' */

/** @param {Box} box */
export function outlineOf({ left, top, right, bottom }) {
  return {
    x: left,
    y: top,
    width: right - left,
    height: bottom - top,
    viewport_width: innerWidth,
    viewport_height: innerHeight,
  };
}

/** @param {Match} match */
export function boxOfMatch({ element, nodes }) {
  return nodes?.length ? boxAround(nodes.map(boxOf)) : boxOf(visiblePartOf(element) ?? element);
}

/**
 * Its words first: the middle of a wide container may be something else.
 * @param {Match} match
 * @param {Element} visible
 * @returns {Generator<Point>}
 */
function* pointsOn({ element, nodes }, visible) {
  const isOwn = (/** @type {Text} */ text) => !isRival(parentOf(text) ?? visible, element, visible);
  const words = nodes ?? (visible.matches(FIELDS) ? [] : textsIn(visible).filter(isOwn).slice(0, 4));
  const boxes = [
    ...words.flatMap((node) => [...rangeOver(node).getClientRects()]),
    ...(nodes?.length ? [] : [...visible.getClientRects(), boxOf(visible)]),
  ];
  for (const [across, down] of [
    [0.5, 0.5],
    [0.15, 0.5],
    [0.85, 0.5],
    [0.5, 0.2],
    [0.5, 0.8],
    [0.03, 0.5],
    [0.97, 0.5],
  ]) {
    for (const box of boxes.slice(0, 8)) {
      const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
      const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
      if (width > 0 && height > 0) yield { x: left + width * across, y: top + height * down };
    }
  }
}

/**
 * Another control inside this one, such as a link in a checkbox's label or the cross on a tab.
 * @param {Element} hit
 * @param {Element} control
 * @param {Element} visible
 */
function isRival(hit, control, visible) {
  const inner = nearest(
    hit,
    `a[href], button, input, select, textarea, ${withRole('button link checkbox menuitem treeitem')}`,
  );
  if (!inner || isFileSkin(inner) || inner === visible || holds(inner, control) || !holds(visible, inner)) return false;
  const isOwnPart =
    holds(control, inner) &&
    (kindOf(control) === 'text' || textOf(inner) === textOf(control) || holds(inner, textsIn(control)[0] ?? null));
  return !isOwnPart || (kindOf(control) === 'list' && !inner.matches(FIELDS) && textOf(inner) !== textOf(control));
}

/**
 * Whether a press that lands there reaches the control.
 * @param {Element | null} hit
 * @param {Match} match
 */
export function reaches(hit, { element, avoidsControls }) {
  const visible = visiblePartOf(element) ?? element;
  if (!hit) return false;
  const isInnerControl = (/** @type {Element} */ at) =>
    !holds(at, element) && (at.matches(CONTROLS) || isPressable(at));
  if (avoidsControls && upFrom(hit).some(isInnerControl)) return false;
  const owner = [visible, element, ...labelsOf(element)].find((own) => holds(own, hit));
  if (owner) return !isRival(hit, element, owner);
  // What lets the pointer through belongs to what is round it.
  if (holds(hit, visible)) {
    const isSwitchedOff = visible.matches(PRESSABLES) && !isToggle(visible) && !isPressable(hit);
    return (
      !isSwitchedOff && styleOf(visible).pointerEvents === 'none' && (isPressable(hit) || holds(widgetOf(element), hit))
    );
  }
  if (!element.matches(FIELDS))
    return isSkinOf(hit, visible) || (isFileSkin(hit) && !isLarge(commonAncestor(hit, visible)));
  const isPart =
    holds(widgetOf(element), hit) &&
    boxOf(hit).height <= boxOf(widgetOf(element)).height + 2 &&
    !nearest(hit, '[aria-busy=true], button, a[href]');
  return (
    isPart && (isToggle(element) ? boxOf(hit).width < 80 || !!textOf(hit) : kindOf(element) === 'list' || !!textOf(hit))
  );
}

/**
 * Some libraries lay a see-through control over the words that name it.
 * @param {Element} hit
 * @param {Element} visible
 */
function isSkinOf(hit, visible) {
  return !visible.matches(CONTROLS) && hit.matches(FIELDS) && holds(widgetOf(hit), visible);
}

/** @param {Element | null} cover */
export function describeCover(cover) {
  if (!cover) return 'the edge of the window';
  const words = textOf(cover).slice(0, 60) || cover.getAttribute('aria-label');
  return words ? `"${words}"` : `an empty <${cover.localName}>`;
}

/**
 * @param {Match} match
 * @param {boolean} mustBeEnabled
 * @returns {Promise<Aim<Spot>>}
 */
export async function aimAt(match, mustBeEnabled) {
  /** @type {Element | null} */
  let cover = null;
  // Centred clears most sticky headers and footers. The edges are for the rest.
  for (const block of /** @type {const} */ ([undefined, 'center', 'end', 'start'])) {
    beginLook();
    let visible = match.element.isConnected && visiblePartOf(match.element);
    if (!visible) return { why: 'gone' };
    if (mustBeEnabled && isDisabled(match.element)) return { why: 'disabled' };
    if (isMoving(visible)) return { why: 'moving' };
    if (block) {
      const before = JSON.stringify(boxOf(visible));
      visible.scrollIntoView({ block, inline: 'center', behavior: 'instant' });
      beginLook();
      if (before === JSON.stringify(boxOf(visible))) continue;
      await nextDrawing();
      beginLook();
      visible = match.element.isConnected && visiblePartOf(match.element);
      if (!visible) return { why: 'gone' };
    }
    for (const point of pointsOn(match, visible)) {
      const hit = hitAt(point.x, point.y);
      if (reaches(hit, match)) return { point, outline: outlineOf(boxOfMatch(match)) };
      cover ??= hit;
    }
  }
  return { why: 'covered', detail: describeCover(cover) };
}

/** A file field that is laid, see-through, over the link that stands for it. @param {Element} element */
function isFileSkin(element) {
  return element.matches('input[type=file]') && !isPainted(element);
}
