// The page can change between aiming and pressing. A press that would land elsewhere never reaches the page.

import { sinceAction } from '../dom/changes.js';
import { onWindow } from '../dom/events.js';
import { beginLook } from '../dom/look.js';
import { hitAt } from '../dom/tree.js';
import { isDisabled } from '../model/states.js';
import { textOf } from '../model/text.js';
import { reaches } from './aim.js';
import { stillHolds } from './held.js';
/** @import { Match } from './held.js' */

/** @type {{ match: Match, verdict: 'unseen' | 'hit' | 'missed' } | undefined} */
let expectedPress;
/** Its own press may have changed its words. @type {WeakSet<Match>} */
const wasHit = new WeakSet();

for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick']) {
  onWindow(type, (/** @type {MouseEvent} */ event) => {
    if (!expectedPress || !event.isTrusted) return;
    if (expectedPress.verdict === 'unseen' && type === 'pointerdown') {
      beginLook();
      const { match } = expectedPress;
      const lands =
        match.element.isConnected &&
        reaches(hitAt(event.clientX, event.clientY), match) &&
        !isDisabled(match.element) &&
        (wasHit.has(match) || stillHolds(match.evidence ?? []));
      if (lands) wasHit.add(match);
      expectedPress.verdict = lands ? 'hit' : 'missed';
      if (lands) sinceAction.pressed = { element: match.element, text: textOf(match.element) };
    }
    if (expectedPress.verdict !== 'missed') return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
}

/** @param {Match} match */
export function expectPress(match) {
  expectedPress = { match, verdict: 'unseen' };
}

/** A new document expected nothing: the press that led to it had landed. */
export function pressVerdict() {
  const verdict = expectedPress?.verdict ?? 'hit';
  expectedPress = undefined;
  return verdict;
}

/** Set while a person is at work in the page. @type {((event: Event) => void) | undefined} */
let onPersonsEvent;

// Added with the document, so that they come before the page's own however late a person takes over.
for (const type of `pointerover pointerdown mousedown pointerup mouseup click dblclick keydown keypress keyup focus focusin
  blur focusout beforeinput input change dragstart`.split(/\s+/)) {
  onWindow(type, (/** @type {Event} */ event) => event.isTrusted && onPersonsEvent?.(event));
}

/** @param {((event: Event) => void) | undefined} listener */
export function listenToPerson(listener) {
  onPersonsEvent = listener;
}
