// Why a label led to nothing.

import { CONTROLS, DIALOGS, FIELDS, HEADINGS } from '../data/selectors.js';
import { barrierOver, isFloating } from '../dom/layers.js';
import { isShown } from '../dom/sight.js';
import { everywhere, hitAt, inside, nearest, upFrom } from '../dom/tree.js';
import { FIT, fitOf, HAS_WORDS, wanting } from '../dom/words.js';
import { faceOf } from '../model/faces.js';
import { kindOf } from '../model/kinds.js';
import { allTextNodes, phrasesIn, phrasesLike } from '../model/phrases.js';
import { isLarge, textOf } from '../model/text.js';
import { findMatches, scopeOf } from './find.js';
/** @import { Want, Why } from '../api/bridge.js' */
/** @import { Query } from './find.js' */

/**
 * Why a look found nothing, from the most telling reason down.
 * @param {Query} query
 * @returns {Why}
 */
export function explainMiss(query) {
  const { missing } = scopeOf(query);
  if (missing) return { why: missing };
  const behind = findMatches(query, () => true)?.matches[0].element;
  const barrier = behind && barrierOver(behind);
  if (barrier) return { why: 'behind', detail: describeBarrier(barrier) };
  if (behind) return { why: 'elsewhere' };
  const other = (/** @type {Want} */ want) => findMatches({ ...query, want })?.matches[0];
  const value = /^(fill|choose)$/.test(query.want) ? other('read') : undefined;
  const isPlainText =
    value && (value.nodes || !(value.element.matches(CONTROLS) || inside(value.element, FIELDS).some(faceOf)));
  if (value?.isCell && !query.row?.length && !query.choice) return { why: 'column' };
  // Any words have something after them, so only a short text after a caption is called a read-only value.
  if (
    isPlainText &&
    !nearest(value.caption?.element ?? null, HEADINGS) &&
    !isLarge(value.element) &&
    (value.nodes?.length || textOf(value.element))
  )
    return { why: 'readOnly' };
  const control = other('press');
  if (control && query.want !== 'press')
    return { why: 'otherKind', detail: control.nodes ? 'text' : kindOf(control.element) };
  if (
    (query.section || query.row?.length || query.table || query.choice) &&
    findMatches({ ...query, section: null, row: [], table: null, choice: null })
  )
    return { why: 'elsewhere' };
  const wanted = wanting(query.label);
  const isHidden = (/** @type {{ node: Text, lower: string }} */ { node, lower }) =>
    lower === wanted.lower && !isShown(node) && !!nearest(node, `label, ${CONTROLS}`);
  const longer = phrasesLike(wanting(query.label, true)).find(
    ({ text }) => text.length < 80 && fitOf(text, wanting(query.label, true)) < FIT.none,
  );
  if (longer) return { why: 'inLongerText', detail: longer.text };
  return { why: allTextNodes().some(isHidden) ? 'hidden' : 'absent' };
}

/** @param {Element} barrier */
function describeBarrier(barrier) {
  const middle = hitAt(innerWidth / 2, innerHeight * 0.4);
  const dialog = barrier.matches(DIALOGS)
    ? barrier
    : (everywhere(DIALOGS).findLast(isShown) ?? upFrom(middle).filter(isFloating).toArray().at(-1));
  const title =
    dialog && phrasesIn(dialog).find((phrase) => HAS_WORDS.test(phrase.text) && !barrierOver(phrase.element));
  return title ? `the dialog "${title.text.slice(0, 60)}"` : 'an overlay';
}
