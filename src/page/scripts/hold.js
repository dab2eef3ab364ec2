// The look-up as the engine drives it: look in each frame, then take hold of one match.

/** @type {Match[]} */
let lastMatches = [];
/** What the step is about. @type {Match | undefined} */
let held;

let editionAtLastLook = 0;

/** @param {Query} query */
function look(query) {
  beginLook();
  editionAtLastLook = edition;
  const found = query.inMenu ? findInMenu(query) : findMatches(query);
  lastMatches = found?.matches ?? [];
  // A shadow root that the markup declares arrives unannounced.
  if (!found) expectShadows();
  return found ? { count: lastMatches.length, rank: found.rank, rung: found.rung, partial: found.partial } : null;
}

/** @param {number} longestTimer */
function isAsLastLookedAt(longestTimer) {
  return !busyNow(longestTimer) && edition === editionAtLastLook && !!held;
}

/** @param {number} position */
function take(position) {
  beginLook();
  held = lastMatches[position];
  if (!held?.element.isConnected) return null;
  const { element } = held;
  heldPlace = boxOf(element);
  return {
    kind: held.nodes ? 'text' : kindOf(element),
    isCell: !!held.isCell,
    isNativeList: element instanceof HTMLSelectElement,
    inputType: element instanceof HTMLInputElement ? element.type : element.localName,
    takesText: takesText(element),
    isReadOnly: isReadOnly(element),
    isSecret: isSecret(element),
  };
}

/**
 * Why a look found nothing, from the most telling reason down.
 * @param {Query} query
 * @returns {{ why: string, detail?: string }}
 */
function explainMiss(query) {
  beginLook();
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

/**
 * Shows more of the tables that draw only some of their rows. Returns whether any moved.
 * @param {Query} query
 * @param {boolean} fromTop
 */
async function scrollRows({ section }, fromTop) {
  beginLook();
  const { contains } = scopeOf({ label: '', want: 'any', section });
  const parents = new Set(everywhere(`${ROWS}, ${LIST_ITEMS}`).map(parentOf));
  const lists = [...parents].filter(
    (parent) => !!parent && contains(parent) && isShown(parent) && !barrierOver(parent),
  );
  const scrollers = new Set(lists.flatMap((list) => (list && listScroller(list)) ?? []));
  const moved = [...scrollers].filter((scroller) => turnPage(scroller, fromTop));
  if (moved.length) await nextDrawing();
  return moved.length > 0;
}

/**
 * Buttons that a row shows only under the pointer need the pointer there first.
 * @param {Query} query
 */
function takeRow(query) {
  beginLook();
  const row = scopeOf(query).rows?.[0];
  const first = row && phrasesIn(row)[0];
  lastMatches = first ? [{ element: first.element, nodes: first.nodes }] : [];
  return take(0);
}

/** @param {Query} query */
function isOnPage(query) {
  beginLook();
  return !!findMatches(query)?.matches.some(({ element }) => element.matches(PRESSABLES));
}
