// What a picture of this document must cover. Nothing here changes the page.

import { CELLS } from '../data/selectors.js';
import { nodeOf } from '../capture/elements.js';
import { perRevision } from '../dom/memo.js';
import { boxAround, boxOf, isPainted, isShown, overlapDown, rangeOver, styleOf, windowBox } from '../dom/sight.js';
import { allRoots, everywhere, nearest, parentOf, upFrom } from '../dom/tree.js';
import { allTexts } from '../model/text.js';
import { isSecret, MAY_NAME_SECRET } from '../model/secrets.js';
import { outlineOf } from './aim.js';

/** @import { SecretsHere } from '../api/bridge.js' */

/** @import { Box as Area } from '../dom/sight.js' */

/** Letters reach a little beyond their boxes. */
const MARGIN = 2;
const SHADOW = 16;
/** A taller box is a dialog or a card, whose other lines belong in the evidence. */
const TALLEST_BAND = 100;
let hasAskedForRoots = false;

const MAY_CARRY_SECRET = /[?&#]\w+=|:\/\/[^\s/]*@|bearer/i;
/** A name, its colon and its value may each be a text of its own. */
const TEXTS_AFTER_MARK = 3;

/** @param {string} text */
function mayMarkSecret(text) {
  return MAY_NAME_SECRET.test(text) || MAY_CARRY_SECRET.test(text);
}

/** Those in which the program looks for a name and its value. Most pages have none, which their whole text shows. */
const textsNearMarks = perRevision(() => {
  let left = 0;
  const texts = allRoots().map((root) => (root instanceof Document ? root.documentElement : root)?.textContent ?? '');
  const isNear = (/** @type {Text} */ text) => (left = mayMarkSecret(text.data) ? TEXTS_AFTER_MARK : left - 1) >= 0;
  return texts.some(mayMarkSecret) ? allTexts().filter(isNear) : [];
});

/** Empty for a field that shows dots. @param {Element} field */
function legibleValue(field) {
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return field.textContent;
  return /^(password|hidden|checkbox|radio)$/.test(field.type) ? '' : field.value;
}

/** @param {Element} field */
function shownIn(field) {
  return legibleValue(field) || (field.getAttribute('placeholder') ?? '');
}

/**
 * @param {string[]} words parts of an earlier answer's text that are secrets
 * @param {[number, string][]} marked the pieces of a capture whose names mark them, each with its secret
 * @param {boolean} wantsText
 * @returns {SecretsHere}
 */
export function sightSecrets(words, marked, wantsText) {
  const fields = everywhere('input, textarea, select, [contenteditable]');
  const boxes = fields.filter(
    (field) => field.matches('input, textarea') && (wantsText || mayMarkSecret(shownIn(field))),
  );
  const nodes = [...(wantsText ? allTexts() : textsNearMarks()), ...boxes];
  const lines = nodes.map((node) => (node instanceof Text ? node.data : shownIn(node)));
  const text = lines.join('\n').toWellFormed();
  const passwords = fields.filter((field) => legibleValue(field) && isSecret(field) && isShown(field));
  const areas = [
    ...placesOf(words, text, lines).map(({ line, start, end }) => areaOf(nodes[line], start, end)),
    ...passwords.map((field) => areaOf(field, 0, 0)),
    ...marked.map(([id, secret]) => {
      const node = /** @type {Element | Text | undefined} */ (nodeOf(id));
      return (
        node &&
        (node instanceof Text
          ? areaOf(node, Math.max(node.data.lastIndexOf(secret), 0), node.length)
          : areaOf(node, 0, 0))
      );
    }),
  ];
  const isNamed = (/** @type {Element} */ field) =>
    !!legibleValue(field) &&
    MAY_NAME_SECRET.test(['name', 'aria-label', 'title', 'placeholder'].map((it) => field.getAttribute(it)).join());
  const asksForRoots = wantsText && !hasAskedForRoots;
  hasAskedForRoots ||= wantsText;
  return {
    boxes: joined(areas).map(outlineOf),
    text,
    passwords: passwords.map((field) => legibleValue(field).toWellFormed()),
    mayHaveMarks: textsNearMarks().some(({ data }) => MAY_NAME_SECRET.test(data)) || fields.some(isNamed),
    asksForRoots,
  };
}

/**
 * @param {string[]} words
 * @param {string} text the lines, joined
 * @param {string[]} lines
 */
function placesOf(words, text, lines) {
  const places = [];
  for (const word of words) {
    let [line, offset] = [0, 0];
    for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
      for (; line < lines.length && offset < at + word.length; offset += lines[line].length + 1, line += 1) {
        const [start, end] = [Math.max(at - offset, 0), Math.min(at + word.length - offset, lines[line].length)];
        if (start < end) places.push({ line, start, end });
        if (offset + lines[line].length >= at + word.length) break;
      }
    }
  }
  return places;
}

/**
 * The parts of one line become one, or the step between them would show a width.
 * @param {(Area | undefined)[]} areas
 */
function joined(areas) {
  /** @type {Area[]} */
  const all = [];
  for (const area of areas) {
    if (!area || area.right <= area.left || area.bottom <= area.top) continue;
    const last = all.at(-1);
    const isOnLine = last?.right === area.right && overlapDown(last, area) > (area.bottom - area.top) / 2;
    if (isOnLine) all[all.length - 1] = boxAround([last, area]);
    else all.push(area);
  }
  return all;
}

/**
 * A field is covered whole. A text is covered to the end of its line, so that its width does not show.
 * @param {Element | Text} node
 * @param {number} start
 * @param {number} end
 * @returns {Area | undefined}
 */
function areaOf(node, start, end) {
  const field = node instanceof Element ? node : nearest(node, 'select, textarea');
  if (field) {
    const escapes = /absolute|fixed/.test(styleOf(field).position);
    return isPainted(field) ? clipped(boxOf(field), escapes ? null : parentOf(field)) : undefined;
  }
  const holder = parentOf(node);
  const block = upFrom(node).find((at) => !/^(inline|contents|ruby)$/.test(styleOf(at).display));
  if (!holder || !block || !isPainted(holder)) return undefined;
  const range = rangeOver(node);
  // The space before it may be set closer to one letter than to another.
  range.setStart(node, start - Number(node.textContent?.[start - 1] === ' '));
  range.setEnd(node, end);
  const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
  if (!lines.length) return undefined;
  const [own, around] = [boxAround(lines), boxOf(block)];
  const tall = holder !== block && holder.getClientRects().length === 1 ? boxAround([own, boxOf(holder)]) : own;
  const { textAlign, direction } = styleOf(block);
  const startsInPlace = lines.length === 1 && direction === 'ltr' && /start|left/.test(textAlign);
  const area = {
    left: startsInPlace ? own.left - 1 : Math.min(own.left, around.left),
    top: tall.top - MARGIN,
    right: Math.max(own.right, around.right),
    bottom: tall.bottom + MARGIN,
  };
  const stretched = lines.length === 1 && boxStretchedBy(block);
  if (!stretched) return clipped(area, block);
  return clipped(
    bandAcross(stretched, { ...area, left: stretched.matches('table') ? around.left : area.left }),
    stretched,
  );
}

/** The table, toast or chip that is as wide as the block's text makes it. @param {Element} block */
function boxStretchedBy(block) {
  const { paddingLeft, paddingRight } = styleOf(block);
  const room = block.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  const holdsBlocks = [...block.children].some((child) => !/inline|none|contents/.test(styleOf(child).display));
  if (holdsBlocks || Math.abs(rangeOver(block).getBoundingClientRect().width - room) > 1.5) return undefined;
  if (block.matches(CELLS)) return nearest(block, 'table');
  const fitsContent = (/** @type {Element} */ at) => {
    const { position, display, float } = styleOf(at);
    return at === block || /absolute|fixed/.test(position) || display.startsWith('inline') || float !== 'none';
  };
  const boxes = upFrom(block).take(3).toArray();
  return boxes.findLast((at) => fitsContent(at) && boxOf(at).height <= TALLEST_BAND);
}

/**
 * All that the box would reach with a wider or a narrower text.
 * @param {Element} element
 * @param {Area} area
 */
function bandAcross(element, area) {
  const { position, boxShadow } = styleOf(element);
  const parent = upFrom(parentOf(element)).find((at) => styleOf(at).display !== 'inline');
  const [box, room] = [boxOf(element), parent && !/absolute|fixed/.test(position) ? boxOf(parent) : windowBox()];
  const growsToTheRight = (box.left - room.left) * 2 <= room.right - box.right;
  const margin = boxShadow === 'none' ? MARGIN : SHADOW;
  return {
    left: growsToTheRight ? area.left : Math.min(room.left, area.left),
    top: Math.min(box.top - margin, area.top),
    right: Math.max(room.right, area.right),
    bottom: Math.max(box.bottom + margin, area.bottom),
  };
}

/**
 * Without what is scrolled out of sight. A positioned box may escape its ancestors, so those are not counted.
 * @param {Area} area
 * @param {Element | null} container
 */
function clipped({ left, top, right, bottom }, container) {
  /** @type {Area[]} */
  const limits = [windowBox()];
  for (const at of upFrom(container)) {
    const { overflowX, overflowY, position, display } = styleOf(at);
    const clips = overflowX !== 'visible' && overflowY !== 'visible' && /^(block|flex|grid|flow-root)$/.test(display);
    if (clips && !at.matches('html, body')) limits.push(boxOf(at));
    if (/absolute|fixed/.test(position)) break;
  }
  return {
    left: Math.max(left, ...limits.map((limit) => limit.left)),
    top: Math.max(top, ...limits.map((limit) => limit.top)),
    right: Math.min(right, ...limits.map((limit) => limit.right)),
    bottom: Math.min(bottom, ...limits.map((limit) => limit.bottom)),
  };
}
