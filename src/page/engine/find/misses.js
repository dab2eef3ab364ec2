// Why a label led to nothing.

import { CONTROLS, DIALOGS } from '../data/selectors.js';
import { barrierOver, isFloating } from '../dom/layers.js';
import { isShown } from '../dom/sight.js';
import { everywhere, hitAt, nearest, upFrom } from '../dom/tree.js';
import { HAS_WORDS, wanting } from '../dom/words.js';
import { kindOf } from '../model/kinds.js';
import { allTextNodes, phrasesIn } from '../model/phrases.js';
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
  if (value && (value.nodes || !value.element.matches(CONTROLS))) return { why: 'readOnly' };
  const control = other('press');
  if (control && query.want !== 'press')
    return { why: 'otherKind', detail: control.nodes ? 'text' : kindOf(control.element) };
  if ((query.section || query.row?.length) && findMatches({ ...query, section: null, row: [] }))
    return { why: 'elsewhere' };
  const wanted = wanting(query.label);
  const isHidden = (/** @type {{ node: Text, lower: string }} */ { node, lower }) =>
    lower === wanted.lower && !isShown(node) && !!nearest(node, `label, ${CONTROLS}`);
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
