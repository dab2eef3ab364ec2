// The only code of ours in the page's own world. It sees what the isolated world cannot: closed shadow roots, the
// timers that an action has set going, and the application's own word on whether it is busy.
// A page may replace any built-in, so after start-up this uses only what it has kept.

import { FAMILIES } from '../widgets/families.js';
import { watchSchedule } from './schedule.js';
import { standInForWindows } from './windows.js';
import { watchWorkers } from './workers.js';
import { wrap } from './wrap.js';

/** @param {((page: unknown) => unknown)[]} probes */
function installHook(probes) {
  const [{ apply }, { create }] = [Reflect, Object];
  const { addEventListener: listen, dispatchEvent: dispatch } = EventTarget.prototype;
  const { appendChild, removeChild } = Node.prototype;
  const [Signal, now, newMarker] = [
    FocusEvent,
    performance.now.bind(performance),
    document.createComment.bind(document),
  ];
  /** A callback that is set going more often, and for longer, after one action is a loop, not an answer to it. */
  const [MOST_REPEATS, LONGEST_CHAIN] = [12, 1500];
  const FRAME = 17;

  /** The delay of each pending timer that the last action caused. @type {Record<string, number>} */
  let pending = create(null);
  /** @type {Record<string, number>} */
  let repeats = create(null);
  /** Whatever an uncaused timer sets going, until about then, is uncaused too. */
  let uncausedUntil = -1;
  let shortestSinceKey = Infinity;
  let hasPosted = false;
  /** A longer timer takes a toast away, or keeps a session alive. */
  const LONGEST_LATE_ANSWER = 2500;
  /** The pending timers of every action so far, any of which may yet show an error. @type {Record<string, true>} */
  const owed = create(null);
  let [hasActed, isInOwedTimer] = [false, false];
  const schedule = watchSchedule(now);

  /**
   * @param {string} start
   * @param {string} cancel
   * @param {string} family whose ids they are
   */
  function watchTimers(start, cancel, family) {
    wrap(window, start, (original, self, args) => {
      const callback = args[0];
      const delay = family === 'frame' ? FRAME : +args[1] || 0;
      if (typeof callback !== 'function') return apply(original, self, args);
      const repeated = `${start} ${delay}`;
      const isLoop = (/** @type {number} */ times) => times > MOST_REPEATS && times * (delay || 2) > LONGEST_CHAIN;
      const isCaused = now() > uncausedUntil && !isLoop((repeats[repeated] = (repeats[repeated] ?? 0) + 1));
      args[0] = function (/** @type {unknown[]} */ ...given) {
        const wasCaused = key in pending;
        delete pending[key];
        if (start !== 'setInterval') schedule.remove(key);
        isInOwedTimer = key in owed;
        delete owed[key];
        uncausedUntil = wasCaused ? -1 : Infinity;
        try {
          return apply(callback, this, given);
        } finally {
          isInOwedTimer = false;
          uncausedUntil = wasCaused ? -1 : now() + 1;
        }
      };
      const id = apply(original, self, args);
      const key = family + id;
      schedule.add(key, delay, start === 'setInterval');
      if (isCaused) pending[key] = delay;
      if (hasActed && (isCaused || isInOwedTimer) && family === 'timer' && delay <= LONGEST_LATE_ANSWER)
        owed[key] = true;
      if (isCaused && delay < shortestSinceKey) shortestSinceKey = delay;
      return id;
    });
    wrap(window, cancel, (original, self, args) => {
      delete pending[family + args[0]];
      delete owed[family + args[0]];
      schedule.remove(family + args[0]);
      return apply(original, self, args);
    });
  }

  /**
   * @param {string} type
   * @param {(event: CustomEvent) => unknown} answer true for yes
   */
  function onQuestion(type, answer) {
    apply(listen, window, [
      type,
      (/** @type {CustomEvent} */ event) => answer(event) === true && event.preventDefault(),
      true,
    ]);
  }

  watchTimers('setTimeout', 'clearTimeout', 'timer');
  watchTimers('setInterval', 'clearInterval', 'timer');
  watchTimers('requestAnimationFrame', 'cancelAnimationFrame', 'frame');

  // A page may show nothing until its own database has answered.
  let databaseCalls = 0;
  /** @type {(endings: string[]) => Parameters<typeof wrap>[2]} */
  const pendingUntil = (endings) => (original, self, args) => {
    const [work, key] = [apply(original, self, args), `database${(databaseCalls += 1)}`];
    if (now() > uncausedUntil && (repeats.database = (repeats.database ?? 0) + 1) <= MOST_REPEATS) pending[key] = 0;
    for (let at = 0; at < endings.length; at += 1) apply(listen, work, [endings[at], () => delete pending[key]]);
    return work;
  };
  wrap(IDBFactory.prototype, 'open', pendingUntil(['success', 'error', 'blocked']));
  wrap(IDBDatabase.prototype, 'transaction', pendingUntil(['complete', 'abort']));

  standInForWindows(onQuestion);
  const workers = watchWorkers(now, () => now() > uncausedUntil);

  // React draws in slices that it chains by messages, and changes nothing in the page until the last.
  wrap(MessagePort.prototype, 'postMessage', (original, self, args) => {
    hasPosted ||= (repeats.post = (repeats.post ?? 0) + 1) <= 50 * MOST_REPEATS;
    return apply(original, self, args);
  });
  onQuestion('clockwork:posted', () => hasPosted && !(hasPosted = false));

  // Writing a field's own text back into it changes nothing that the isolated world can see.
  /** @type {EventTarget | undefined} */
  let watchedField;
  let wasWritten = false;
  const { set: setValue, ...valueProperty } =
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value') ?? {};
  const noteWrite = (/** @type {Function} */ original, /** @type {unknown} */ self, /** @type {unknown[]} */ args) => {
    wasWritten ||= self === watchedField && !!args[0];
    return apply(original, self, args);
  };
  if (setValue)
    Object.defineProperty(HTMLInputElement.prototype, 'value', {
      ...valueProperty,
      set: /** @type {typeof setValue} */ (new Proxy(setValue, { apply: noteWrite })),
    });
  onQuestion('clockwork:watch', (event) => void ([watchedField, wasWritten] = [event.composedPath()[0], false]));
  onQuestion('clockwork:written', () => wasWritten);
  onQuestion('clockwork:managed', () =>
    Reflect.ownKeys(watchedField ?? {}).some((key) =>
      /^(Symbol\()?(__react|_value|__v|_vei|__ng|__svelte|\$\$)/.test(String(key)),
    ),
  );

  wrap(Element.prototype, 'attachShadow', (original, self, args) => {
    const root = /** @type {ShadowRoot} */ (apply(original, self, args));
    // An event cannot carry a node that is inside a closed root, so the marker is shown first and put there after.
    const marker = root.mode === 'closed' ? newMarker('') : null;
    if (marker) apply(dispatch, window, [new Signal('clockwork:marker', { relatedTarget: marker })]);
    if (marker) apply(appendChild, root, [marker]);
    apply(dispatch, window, [new Signal('clockwork:shadow')]);
    if (marker) apply(removeChild, root, [marker]);
    return root;
  });

  for (const type of ['pointerdown', 'pointerup', 'keydown', 'input', 'focusin', 'focusout']) {
    onQuestion(type, (event) => event.isTrusted && uncausedUntil !== Infinity && void (uncausedUntil = -1));
  }
  onQuestion('keydown', () => {
    repeats = create(null);
    shortestSinceKey = Infinity;
  });
  onQuestion('clockwork:keyed', ({ detail: longest }) => shortestSinceKey <= longest);
  onQuestion('clockwork:owed', () => {
    for (const key in owed) if (owed[key]) return true;
    return false;
  });
  onQuestion('clockwork:begin', () => {
    hasActed = true;
    workers.beginAction();
    schedule.beginAction();
    pending = create(null);
    repeats = create(null);
  });
  onQuestion('clockwork:timers', ({ detail: longest }) => {
    for (const key in pending) if (pending[key] <= longest) return true;
    return workers.isAwaited();
  });
  onQuestion('clockwork:scheduled', schedule.hasWork);
  onQuestion('clockwork:polling', ({ detail: load }) => schedule.mayPoll(load));
  onQuestion('clockwork:busy', () => {
    for (let at = 0; at < probes.length; at += 1) {
      try {
        if (probes[at](window) === true) return true;
      } catch {
        // The page does not have what this probe asks about.
      }
    }
    return false;
  });
}

installHook(FAMILIES.flatMap((family) => family.isBusy ?? []));
