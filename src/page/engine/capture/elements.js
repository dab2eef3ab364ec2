// The numbers by which the program names the elements and texts of the latest capture.

import { revision } from '../dom/memo.js';

export const DOCUMENT_ID = Math.random().toString(36).slice(2);

/** A node keeps its number from one capture to the next. @type {WeakMap<Node, number>} */
const ids = new WeakMap();
/** @type {Map<number, Node>} */
let captured = new Map();
/** Absent until the document's first action. @type {Map<number, Node> | undefined} */
let capturedBeforeAction;
let count = 0;

let revisionCaptured = -1;

/** The captures of one markup add up, since the program may use any of them. */
export function beginCapture() {
  if (revision !== revisionCaptured || captured === capturedBeforeAction) captured = new Map();
  revisionCaptured = revision;
}

/** From now on, what the latest capture lacks is new. */
export function rememberCaptured() {
  if (captured.size) capturedBeforeAction = captured;
}

/** @param {number} id */
export function isNew(id) {
  return !!capturedBeforeAction && !capturedBeforeAction.has(id);
}

/** Its number, whether or not it is drawn. @param {Node} node */
export function idOf(node) {
  let id = ids.get(node);
  if (!id) ids.set(node, (id = count += 1));
  return id;
}

/** @param {Node} node */
export function addToCapture(node) {
  const id = idOf(node);
  captured.set(id, node);
  return id;
}

/** Its number, if it is in the latest capture. @param {Node} node */
export function capturedId(node) {
  const id = ids.get(node);
  return id && captured.has(id) ? id : undefined;
}

/** None if it has left the page. @param {number} id */
export function nodeOf(id) {
  const node = captured.get(id);
  return node?.isConnected ? node : undefined;
}

/** @param {number} id */
export function elementOf(id) {
  const node = nodeOf(id);
  return node instanceof Element ? node : undefined;
}
