// What is remembered during one look at the page, and what is remembered until the page changes.

/** @type {Map<unknown, unknown>[]} */
const memos = [];
/** Counts the page's changes. */
export let revision = 0;

/**
 * The page cannot change while a script of ours runs, so within one look each answer is worked out once.
 * @template K, V
 * @param {(key: K) => V} compute
 * @returns {(key: K) => V}
 */
export function perLook(compute) {
  const answers = new Map();
  memos.push(answers);
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) answers.set(key, (answer = compute(key)));
    return answer;
  };
}

/**
 * @template V
 * @param {() => V} compute
 * @returns {() => V}
 */
export function perRevision(compute) {
  /** @type {{ revision: number, answer: V } | undefined} */
  let known;
  return () => {
    if (known?.revision !== revision) known = { revision, answer: compute() };
    return known.answer;
  };
}

/**
 * For what an element's markup alone decides.
 * @template V
 * @param {(element: Element) => V} compute
 * @returns {(element: Element) => V}
 */
export function perMarkup(compute) {
  const known = perRevision(() => new WeakMap());
  return (element) => {
    if (!known().has(element)) known().set(element, compute(element));
    return known().get(element);
  };
}

export function forgetAnswers() {
  for (const answers of memos) answers.clear();
}

/** The page has changed. */
export function beginRevision() {
  revision += 1;
}

const MOST_REMEMBERED = 5000;

/**
 * For what depends on a text alone. A page repeats a few colours and lists of classes many times.
 * @template V
 * @param {(text: string) => V} compute
 * @returns {(text: string) => V}
 */
export function remembering(compute) {
  const answers = new Map();
  return (text) => {
    if (answers.size > MOST_REMEMBERED) answers.clear();
    if (!answers.has(text)) answers.set(text, compute(text));
    return answers.get(text);
  };
}
