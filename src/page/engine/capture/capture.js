// One walk over the document, which gives what is drawn in it. `src/screen/` makes sense of that.

import { FIELDS, PRESSABLES } from '../data/selectors.js';
import { countEvent, eventCount, observedRoots, sinceAction } from '../dom/changes.js';
import { barrierOver, hasBarrier } from '../dom/layers.js';
import { beginLook } from '../dom/look.js';
import { revision } from '../dom/memo.js';
import { boxOf, clipsContent, contentBeside, isPainted, isShown, scrollOf, styleOf, windowBox } from '../dom/sight.js';
import {
  allRoots,
  childrenOf,
  everywhere,
  expectShadows,
  focusedElement,
  ourElements,
  parentOf,
  shadowOf,
} from '../dom/tree.js';
import { HAS_WORDS } from '../dom/words.js';
import { isPressable } from '../model/kinds.js';
import { showsPassword } from '../model/secrets.js';
import { isLegible, isSetApart, UNREAD } from '../model/text.js';
import { visiblePartOfField, fieldOf, pressableOf } from './controls.js';
import { declarationsOf, roleOf } from './declarations.js';
import { addToCapture, beginCapture, DOCUMENT_ID, idOf, isNew } from './elements.js';
import { couldSay, recordsToCapture } from './long-lists.js';
import { fontOf } from './looks.js';
import { isReferredTo } from './ties.js';
/** @import { Marking, Piece, Rect, Scroll, Snapshot, Sought, Stamp } from '../api/bridge.js' */
/** @import { Interest } from './controls.js' */
/** @import { Box } from '../dom/sight.js' */

/**
 * @typedef {object} Walk
 * @property {Piece[]} pieces
 * @property {Piece[]} texts those of them that are text
 * @property {boolean} hasSpace since the last text
 * @property {boolean} hasBreak
 * @property {boolean} hasBlock
 * @property {boolean} hasBarrier
 * @property {boolean} isAdded a wrapper since the last piece has been added since the action began
 * @property {boolean} isStruck a line through an element runs through all the text in it
 * @property {boolean} hasUnknownRoot
 * @property {Sought | null} sought
 * @property {Interest} interest
 */

/** A script sets a field's value with no event. */
let lastValues = '';

/** @returns {Stamp} */
export function stampNow() {
  const fields = /** @type {HTMLInputElement[]} */ (everywhere('input, textarea, select'));
  const values = fields.map(({ value, checked }) => `${checked}${value}`).join();
  if (values !== lastValues) countEvent();
  lastValues = values;
  return { document: DOCUMENT_ID, markup: revision, events: eventCount };
}

/**
 * @param {Sought | null} sought with this, records that cannot matter are left out of long lists
 * @returns {Snapshot}
 */
export function capture(sought) {
  // Changes in a shadow root are noticed only once it has been found.
  allRoots();
  beginCapture();
  const page = document.scrollingElement ?? document.documentElement;
  /** @type {Marking[]} */
  const marks = styleOf(document.body ?? page).direction === 'rtl' ? ['rightToLeft'] : [];
  /** @type {Walk} */
  const walk = {
    pieces: [{ id: addToCapture(page), parent: 0, rect: rectOf(windowBox()), scroll: paneOf(page), marks }],
    texts: [],
    hasSpace: true,
    hasBreak: true,
    hasBlock: true,
    hasBarrier: hasBarrier(),
    hasUnknownRoot: false,
    isAdded: false,
    isStruck: false,
    sought,
    interest: {
      isOption: couldSay(sought?.options ?? []),
      isLabel: sought?.labels.length ? couldSay(sought.labels) : undefined,
    },
  };
  if (document.body) visit(document.body, 0, false, walk);
  if (walk.hasUnknownRoot) {
    expectShadows();
    beginLook();
    return capture(sought);
  }
  const [focused, pressed] = [focusedElement(), sinceAction.pressed?.element].map((it) => (it ? idOf(it) : null));
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  const about = {
    stamp: stampNow(),
    focused,
    pressed,
    isFrame: window !== top,
    wasRedirected: navigation?.redirectCount > 0,
  };
  return { about, pieces: walk.pieces, verbs: [oracle.expand, oracle.collapse] };
}

/**
 * @param {Box} box
 * @returns {Rect}
 */
function rectOf({ left, top, right, bottom }) {
  return [Math.round(left), Math.round(top), Math.round(right), Math.round(bottom)];
}

/**
 * @param {Element} pane
 * @returns {Scroll}
 */
function paneOf(pane) {
  return { ...scrollOf(pane), hasBarAcross: /auto|scroll/.test(styleOf(pane).overflowX) };
}

/** @param {Element} element */
function takesRoom(element) {
  const { width, height } = boxOf(element);
  return width > 1 && height > 1 && isPainted(element);
}

/**
 * An element with nothing in it, which follows words, may be the place of their value.
 * @param {Element} element
 */
function isEmptyPlace(element) {
  let before = element.previousSibling;
  while (before && !(before instanceof Element) && !before.textContent?.trim()) before = before.previousSibling;
  if (!before || element.matches('br, wbr, hr, input, a, button, i') || element.textContent.trim()) return false;
  return HAS_WORDS.test(before.textContent ?? '') && !element.querySelector('img, svg, input') && isPainted(element);
}

/**
 * @param {Element} element
 * @param {number} parent the position of the nearest piece round it
 * @param {boolean} hasSiblings it divides its parent's room with something else, which makes it a box of the layout
 * @param {Walk} walk
 */
function visit(element, parent, hasSiblings, walk) {
  if (UNREAD.has(element.localName) || ourElements.has(element)) return;
  const visible = visiblePartOfField(element);
  const { display } = styleOf(element);
  if (!visible && element.matches('input[type=file]')) mark(walk.pieces[parent], 'hidesFileField');
  if (display === 'none' && !visible) return;
  const role = roleOf(element);
  if (role && /table|grid|eader$/.test(role) && !isShown(element)) return;
  const shadow = shadowOf(element);
  walk.hasUnknownRoot ||= !!shadow && !observedRoots.has(shadow);

  const isDrawn =
    !!visible ||
    takesRoom(element) ||
    ((element.matches(HOLDS_FLOATS) || isReferredTo(element) || /absolute|fixed/.test(styleOf(element).position)) &&
      isShown(element));
  const isEmpty = !isDrawn && isEmptyPlace(element);
  const piece = isDrawn || isEmpty ? pieceOf(element, visible, hasSiblings || isEmpty, walk) : undefined;
  if (piece) add(piece, element, parent, walk);
  if (piece && /^(inline|contents)$/.test(display)) mark(piece, 'inline');
  const { isAdded: wasAdded, isStruck: wasStruck } = walk;
  walk.isStruck = wasStruck || (!!element.firstChild && styleOf(element).textDecorationLine.includes('line-through'));
  walk.isAdded = !piece && (wasAdded || sinceAction.added.has(element));
  const own = piece ? walk.pieces.length - 1 : parent;
  const isNative = /^(input|select|textarea|br)$/.test(element.localName);
  const isSpaced = isNative || !/^(inline|contents|ruby)$/.test(display) || isSetApart(element);
  const breaks =
    !/^(inline|contents|ruby)$/.test(display) || element.matches(`br, label, ${FIELDS}`) || isPressable(element);
  const isBreak = breaks && (isDrawn || isNative || isShown(element));
  const isBlock =
    !/^(inline|contents|ruby)/.test(display) && styleOf(parentOf(element) ?? element).display !== 'inline-flex';
  const markEdge = () => {
    walk.hasSpace ||= isSpaced;
    walk.hasBreak ||= isBreak;
    walk.hasBlock ||= isBlock;
  };
  markEdge();
  const firstText = walk.texts.length;
  if (!isNative && element.localName !== 'svg') visitChildren(element, own, hasSiblings && !piece, walk);
  else if (element.querySelector('text, a, foreignObject, [role], [aria-label]'))
    visitChildren(element, own, false, walk);
  if (walk.texts.length > firstText && walk.texts.length < firstText + 4)
    addSigns(element, walk.texts.slice(firstText));
  markEdge();
  walk.isAdded = wasAdded;
  walk.isStruck = wasStruck;
}

/** These count even with no size of their own, if what is in them floats. */
const HOLDS_FLOATS = `${PRESSABLES}, label, dialog, [role], [aria-label], [aria-labelledby], [aria-busy=true]`;

/**
 * @param {Piece} piece
 * @param {Marking} marking
 */
function mark(piece, marking) {
  (piece.marks ??= []).push(marking);
}

/**
 * @param {Piece} piece
 * @param {Node} node
 * @param {number} parent
 * @param {Walk} walk
 */
function add(piece, node, parent, walk) {
  piece.id = addToCapture(node);
  piece.parent = parent;
  if (isNew(piece.id)) piece.isNew = true;
  if (walk.isAdded || sinceAction.added.has(node)) mark(piece, 'added');
  const element = node instanceof Element ? node : parentOf(node);
  if (walk.hasBarrier && element && barrierOver(element)) piece.isBehind = true;
  const { text, control, names, tooltip } = piece;
  const said = text
    ? [text.words]
    : [
        names,
        piece.tips,
        control?.labels,
        control?.asks,
        control?.options,
        control?.prompt,
        tooltip,
        control?.spoken,
        control?.value,
      ];
  if (said.flat().some((words) => words && showsPassword(words))) mark(piece, 'secret');
  walk.pieces.push(piece);
}

/**
 * None for a wrapper, which adds nothing to what is in it.
 * @param {Element} element
 * @param {Element | null} visible what is seen of it, if it is a field
 * @param {boolean} hasSiblings
 * @param {Walk} walk
 * @returns {Piece | undefined}
 */
function pieceOf(element, visible, hasSiblings, walk) {
  const declared = declarationsOf(element, !!visible);
  const control = visible ? fieldOf(element, walk.interest) : pressableOf(element, walk.interest);
  const isPane = element !== document.body && !!element.firstElementChild && clipsContent(element);
  if (!declared && !control && !isPane && !hasSiblings) return undefined;
  const scroll = isPane ? paneOf(element) : undefined;
  return { id: 0, parent: 0, rect: rectOf(boxOf(visible ?? element)), control, scroll, ...declared };
}

/**
 * @param {Element} element
 * @param {number} parent
 * @param {boolean} hasSiblings
 * @param {Walk} walk
 */
function visitChildren(element, parent, hasSiblings, walk) {
  const some = recordsToCapture(element, walk.sought);
  if (some) mark(walk.pieces[parent], 'sampled');
  const children = some ?? [...childrenOf(element)];
  const isDrawn = (/** @type {Node} */ node) =>
    node instanceof Element
      ? takesRoom(node) || isEmptyPlace(node) || (!!node.firstElementChild && isShown(node))
      : node instanceof Text && /\S/.test(node.data);
  const isDivided = hasSiblings || (children.length > 1 && children.filter(isDrawn).length > 1);
  for (const child of children) {
    if (child instanceof Element) visit(child, parent, isDivided, walk);
    else if (child instanceof Text) addText(child, element, parent, walk);
  }
}

/**
 * @param {Text} node
 * @param {Element} element its parent
 * @param {number} parent
 * @param {Walk} walk
 */
function addText(node, element, parent, walk) {
  const words = node.data.trim();
  if (words && !isLegible(node)) return;
  if (!words) return void (walk.hasSpace ||= !!node.data);
  const text = {
    words: words.toWellFormed(),
    isJoined: (!walk.hasSpace && !/^\s/.test(node.data)) || undefined,
    isInline: !walk.hasBreak || undefined,
    isInBlock: !walk.hasBlock || undefined,
    isStruck: walk.isStruck || undefined,
    font: fontOf(element),
  };
  const piece = { id: 0, parent, rect: rectOf(boxOf(node)), text };
  add(piece, node, parent, walk);
  walk.texts.push(piece);
  walk.hasSpace = /\s$/.test(node.data);
  walk.hasBreak = walk.hasBlock = false;
}

/**
 * Adds to an amount the minus or the brackets that only a style sheet draws.
 * @param {Element} element
 * @param {Piece[]} pieces all of its text
 */
function addSigns(element, pieces) {
  const texts = pieces.flatMap(({ text }) => text ?? []);
  if (!/^[^\d(−-]{0,4}\d[\d\s.,']*[^\d)−-]{0,4}$/.test(texts.map(({ words }) => words).join(''))) return;
  const [before, after] = contentBeside(element).map((content) => /^" ?([-−–()]) ?"$/.exec(content)?.[1] ?? '');
  texts[0].words = before + texts[0].words;
  texts[texts.length - 1].words += after;
}
