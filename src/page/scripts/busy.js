// Whether the application is still at work on the last action.

/** A longer animation is a toast's countdown or the like, and nothing waits for it. */
const LONGEST_AWAITED_ANIMATION = 1200;
/** A longer timer may be the one that takes a toast away. */
const LONGEST_WHILE_DISABLED = 1200;
const AT_WORK = /^(\w+ing\b.*(\.{3}|…)|please wait.*)$/i;
const BUSY_MARKS = '[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value])';

/** @type {Set<Element>} */
let busyBefore = new Set();
/** The button that the action pressed, and what it said then. @type {{ button: Element, text: string } | undefined} */
let pressed;
/** Until its first action a document may be starting up, which takes longer timers. */
let longestStartUpTimer = 1500;
/** Stands in a closed shadow root for an instant, to show where that is. @type {Node | undefined} */
let rootMarker;

onWindow('clockwork:marker', (/** @type {FocusEvent} */ { relatedTarget }) => {
  rootMarker = relatedTarget instanceof Node ? relatedTarget : undefined;
});
onWindow('clockwork:shadow', () => {
  const root = rootMarker?.getRootNode();
  if (root instanceof ShadowRoot) adoptRoot(root);
  else expectShadows();
  rootMarker = undefined;
});

/**
 * Asks our hook in the page's own world, which says yes by cancelling the event.
 * @param {string} question
 * @param {number} [detail]
 */
function askHook(question, detail) {
  return !dispatchEvent(new CustomEvent(`clockwork:${question}`, { cancelable: true, detail }));
}

const busyMarks = perEdition(() => everywhere(BUSY_MARKS));
const glassPanes = perEdition(() => everywhere(oracle.busy));

function beginAction() {
  beginLook();
  longestStartUpTimer = 0;
  pressed = undefined;
  rememberErrors();
  forgetChanges();
  busyBefore = new Set(busyMarks().filter(isShown));
  askHook('begin');
}

/**
 * `says` is the application's own word, which is waited for to the end. The others are signs, and may last for ever.
 * @param {number} longestTimer
 * @returns {'says' | 'shows' | 'works' | null}
 */
function busyNow(longestTimer) {
  beginLook();
  if (askHook('busy') || glassPanes().some(isShown)) return 'says';
  if (busyMarks().some((mark) => !busyBefore.has(mark) && isShown(mark))) return 'shows';
  const button = pressed?.button.isConnected && isShown(pressed.button) ? pressed.button : undefined;
  if (button && textOf(button) !== pressed?.text && AT_WORK.test(textOf(button))) return 'shows';
  const isBrief = (/** @type {KeyframeEffect} */ effect) =>
    Number(effect.getComputedTiming().endTime) <= LONGEST_AWAITED_ANIMATION;
  const changesSight = (/** @type {KeyframeEffect} */ effect) =>
    movesThings(effect) || effect.getKeyframes().some((frame) => 'opacity' in frame || 'visibility' in frame);
  const animates = runningAnimations().some(
    ({ effect, target }) =>
      isBrief(effect) && !effect.pseudoElement && changesSight(effect) && (target.textContent || fillsViewport(target)),
  );
  return animates ||
    isMessageComing() ||
    askHook(
      'timers',
      Math.max(longestTimer, longestStartUpTimer, button && isDisabled(button) ? LONGEST_WHILE_DISABLED : 0),
    )
    ? 'works'
    : null;
}

/**
 * `busyNow`, once the page has had its turn. A page that is still changing is at work.
 * @param {number} longestTimer
 * @param {boolean} hasFetched an answer has just come, and reading it takes the page a few turns
 */
async function busyAfterTurn(longestTimer, hasFetched) {
  beginLook();
  if (hasFetched) await nextDrawing();
  const before = changeCount;
  askHook('posted');
  await nextTask();
  await nextTask();
  return busyNow(longestTimer) ?? (changeCount === before && !askHook('posted') ? null : 'works');
}

/** A sign that has outlasted the wait for it is part of the page. */
function acceptBusyMarks() {
  beginLook();
  busyBefore = new Set(busyMarks());
  pressed = undefined;
  askHook('begin');
}
