// Takes hold of the piece of a capture that the program has chosen.

import { matchOf, stillHolds } from '../act/held.js';
import { DOCUMENT_ID, elementOf, idOf, nodeOf } from '../capture/elements.js';
import { isMoving } from '../dom/motion.js';
import { kindOf } from '../model/kinds.js';
import { isSecret } from '../model/secrets.js';
import { isReadOnly } from '../model/states.js';
import { takesText } from '../widgets/native.js';
import { handleFor } from './handles.js';
/** @import { Match } from '../act/held.js' */
/** @import { Taken, Taking, Traits } from './bridge.js' */

/** Only the protocol can see a closed shadow root that the markup declares, and asking it is slow. */
let hasAskedForRoots = false;

/**
 * None if the page has changed under it since the capture.
 * @param {Taking} taking
 * @param {number} step
 * @returns {Taken | null}
 */
export function take({ document: id, part, evidence, counted, rowWords, isWeak }, step) {
  const match = id === DOCUMENT_ID ? matchOf(part) : undefined;
  const shown = evidence.map(([id, words]) => ({ element: elementOf(id), words }));
  if (!match || !shown.every(({ element }) => element) || !stillHolds(shown)) return null;
  const mayHideRoots = !hasAskedForRoots && (isWeak || !!document.querySelector(':not(:defined):empty'));
  hasAskedForRoots ||= mayHideRoots;
  return {
    traits: traitsOf({ ...match, evidence: shown, rowWords: rowWords.flatMap((id) => nodeOf(id) ?? []) }, step),
    isRearranging: counted.map(elementOf).some((element) => !!element && isMoving(element)),
    mayHideRoots,
  };
}

/**
 * @param {Match} match
 * @param {number} step
 * @returns {Traits}
 */
export function traitsOf(match, step) {
  const { element } = match;
  return {
    handle: handleFor(match, step),
    piece: idOf(match.nodes?.[0] ?? element),
    kind: match.nodes ? 'text' : kindOf(element),
    hidesField: !!(match.isCell || match.hidesField),
    isNativeList: element instanceof HTMLSelectElement,
    isNativeBox: element.matches('input, textarea'),
    inputType: element instanceof HTMLInputElement ? element.type : element.localName,
    takesText: takesText(element),
    isReadOnly: isReadOnly(element),
    isSecret: isSecret(element),
  };
}
