// What is remembered during one look at the page, and what is remembered until the page changes.

/** @type {Map<unknown, unknown>[]} */
const memos = [];
/** Counts the page's changes. */
let edition = 0;

/**
 * The page cannot change while a script of ours runs, so within one look each answer is worked out once.
 * @template K, V
 * @param {(key: K) => V} compute
 * @returns {(key: K) => V}
 */
function perLook(compute) {
  const answers = new Map();
  memos.push(answers);
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) answers.set(key, (answer = compute(key)));
    return answer;
  };
}

/** Every entry point calls this first, and again after it has scrolled or awaited. */
function beginLook() {
  for (const answers of memos) answers.clear();
  noticeChanges(changeObserver.takeRecords());
  listenToWindow();
}

/**
 * @template V
 * @param {() => V} compute
 * @returns {() => V}
 */
function perEdition(compute) {
  /** @type {{ edition: number, answer: V } | undefined} */
  let known;
  return () => {
    if (known?.edition !== edition) known = { edition, answer: compute() };
    return known.answer;
  };
}

/** @type {[string, (event: any) => void][]} */
const windowListeners = [];

/**
 * Ours are added before the page's, so they hear each event first.
 * @param {string} type
 * @param {(event: any) => void} listener
 */
function onWindow(type, listener) {
  windowListeners.push([type, listener]);
  addEventListener(type, listener, true);
}

/** `document.open()` removes every listener, and a pop-up keeps its window when it gets its real document. */
function listenToWindow() {
  for (const [type, listener] of windowListeners) addEventListener(type, listener, true);
}
