// The elements that the markup ties to each other.

import { perMarkup, perRevision } from '../dom/memo.js';
import { referredTo } from '../dom/references.js';
import { everywhere } from '../dom/tree.js';
import { labelsOf } from '../model/kinds.js';
import { idOf } from './elements.js';
/** @import { Piece } from '../api/bridge.js' */

const REFERENCES = ['aria-labelledby', 'aria-controls', 'aria-owns', 'aria-describedby', 'aria-errormessage', 'for'];

const namedIds = perRevision(() => {
  const referring = everywhere(`[role=tab], ${REFERENCES.map((name) => `[${name}]`).join()}`);
  const idsIn = (/** @type {Element} */ element) =>
    [...REFERENCES, 'href'].flatMap((name) => element.getAttribute(name)?.replace(/^#/, '').split(/\s+/));
  return new Set(referring.flatMap(idsIn));
});

/** @param {Element} element */
export function isReferredTo(element) {
  return !!element.id && namedIds().has(element.id);
}

/** @type {(element: Element) => Pick<Piece, 'labelledBy' | 'notes' | 'errorNotes' | 'opens'> | undefined} */
export const tiesOf = perMarkup((element) => {
  const labels = [...labelsOf(element), ...referredTo(element, 'aria-labelledby')];
  const anchor = element.role === 'tab' && document.getElementById(element.getAttribute('href')?.slice(1) ?? '');
  const owned = element.hasAttribute('aria-expanded') && referredTo(element, 'aria-owns')[0];
  const opened = referredTo(element, 'aria-controls')[0] || owned || anchor;
  const [notes, errorNotes] = ['aria-describedby', 'aria-errormessage'].map((name) => idsOf(referredTo(element, name)));
  if (!labels.length && !opened && !notes && !errorNotes) return undefined;
  return { labelledBy: idsOf(labels), notes, errorNotes, opens: opened ? idOf(opened) : undefined };
});

/** @param {Element[]} elements */
function idsOf(elements) {
  return elements.length ? elements.map(idOf) : undefined;
}
