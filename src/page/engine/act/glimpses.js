// Captures the page for a message that may have gone again before the program looks, or with its page.
import { capture } from '../capture/capture.js';
import { readMarkup } from '../capture/severity.js';
import { additions, nextChange } from '../dom/changes.js';
import { beginLook } from '../dom/look.js';
import { boxOf, isShown, styleOf } from '../dom/sight.js';
import { upFrom } from '../dom/tree.js';
import { HAS_WORDS } from '../dom/words.js';
import { isLarge } from '../model/text.js';
import { MARKS } from '../widgets/marks.js';

const BETWEEN_GLANCES = 120;
const LONGEST_ENTRANCE = 1000;
const MOST_GLIMPSES = 6;
const STATED = 'dialog, [role=alert], [role=status], [role$=dialog], [aria-live=assertive], [aria-live=polite]';
const LIKELY = '[role=alert], [role=status], [class*=error i], [class*=danger i], [class*=toast i], [class*=alert i]';

/** Since the action began, until the program takes them. @type {string[]} */
export const glimpses = [];
/** What each element said when it was captured. @type {WeakMap<Element, string>} */
const glimpsed = new WeakMap();
let isWatching = false;

/** Those that came a moment ago, and have words. */
function latestAdditions() {
  const since = performance.now() - LONGEST_ENTRANCE;
  const latest = [...additions].filter(([element, at]) => at > since && element.isConnected && !isLarge(element));
  return latest.map(([element]) => element).filter((element) => HAS_WORDS.test(element.textContent));
}

/** @param {Element} element */
function mayBeBrief(element) {
  const floats = (/** @type {Element} */ at) => styleOf(at).position === 'fixed' || styleOf(at).zIndex !== 'auto';
  const around = upFrom(element)
    .take(4)
    .toArray()
    .filter((at) => !isLarge(at));
  const isLikely = !!element.querySelector(LIKELY) || around.some((at) => at.matches(LIKELY) || floats(at));
  return (
    isLikely &&
    glimpsed.get(element) !== element.textContent &&
    !element.querySelector(MARKS.options) &&
    isShown(element)
  );
}

function glance() {
  beginLook();
  const brief = latestAdditions().filter(mayBeBrief);
  for (const element of brief) glimpsed.set(element, element.textContent);
  if (!brief.length) return;
  glimpses.splice(0, glimpses.length + 1 - MOST_GLIMPSES);
  glimpses.push(JSON.stringify(capture({ labels: [], keys: [], section: null, options: [] })));
}

function sendLastWords() {
  glance();
  if (glimpses.length) clockworkLeave(JSON.stringify(glimpses));
}

export async function watchForGlimpses() {
  glimpses.length = 0;
  additions.clear();
  if (isWatching) return;
  for (isWatching = true; ;) {
    if (!latestAdditions().length) await nextChange(60_000);
    if (additions.size) addEventListener('beforeunload', sendLastWords);
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_GLANCES));
    glance();
  }
}

/** A message that fades or slides in is in the page a few frames before it can be seen. */
export function isMessageComing() {
  const isMessage = (/** @type {Element} */ part) =>
    part.matches(`${STATED}, ${MARKS.errors}, ${MARKS.messages}`) ||
    /error|danger/.test(readMarkup(part).severity ?? '');
  return latestAdditions()
    .flatMap((element) => [element, ...element.querySelectorAll('*')])
    .some((part) => isMessage(part) && HAS_WORDS.test(part.textContent) && boxOf(part).width > 4 && !isShown(part));
}
