// Of a long list of records, a capture needs only the ends and those that could have the words that are looked for.

import { CONTROLS, HEADINGS, LIST_ITEMS, ROWS } from '../data/selectors.js';
import { referredTo } from '../dom/references.js';
import { allRoots, upFrom } from '../dom/tree.js';
import { tidy } from '../dom/words.js';
import { nativeName } from '../model/names.js';
import { MARKS } from '../widgets/marks.js';
/** @import { Sought } from '../api/bridge.js' */

const LONGEST_WHOLE_LIST = 100;
/** More rows than any table that is read has. Of such a list, only the first are captured. */
const [MOST_ROWS, ROWS_OF_A_SAMPLE] = [6000, 50];
const KEPT_AT_EACH_END = 8;
const IN_TROUBLE =
  '[aria-invalid=true], [role=alert], [class*=error i]:not(tr, li), [class*=invalid i]:not(tr, li), :focus';
const NAMING_ATTRIBUTES = /^(aria-label|title|alt|(aria-)?placeholder)$|tip|title|hint|balloon/;

/** @param {string} text */
const plain = (text) => (/\P{ASCII}/u.test(text) ? tidy(text) : text).toLowerCase();

/**
 * A test that every text passes which could read as one of the labels.
 * @param {string[]} labels
 * @returns {(text: string) => boolean}
 */
export function couldSay(labels) {
  const lists = labels.map((label) => plain(label).match(/[\p{L}\p{N}]+/gu) ?? []);
  return (text) => {
    const all = lists.length ? plain(text) : '';
    return lists.some((words) => words.every((word) => all.includes(word)));
  };
}

/**
 * The words that each child has outside its text: in names, tooltips and fields.
 * @param {Element} list
 */
function unwrittenWords(list) {
  /** @type {Map<Element, string>} */
  const words = new Map();
  const named = `${CONTROLS}, i, svg, img, [aria-label], [aria-labelledby], [title]`;
  for (const element of list.querySelectorAll(named)) {
    if (!element.hasAttributes() && element.localName !== 'textarea') continue;
    const attributes = element.getAttributeNames().filter((name) => NAMING_ATTRIBUTES.test(name));
    const sources = ['aria-labelledby', 'aria-describedby'].flatMap((name) => referredTo(element, name));
    const own = [
      ...attributes.map((name) => element.getAttribute(name)),
      ...sources.map((source) => source.textContent),
      Reflect.get(element, 'value'),
      nativeName(element),
    ].join(' ');
    let child = element;
    while (child.parentElement && child.parentElement !== list) child = child.parentElement;
    words.set(child, `${words.get(child) ?? ''} ${own}`);
  }
  return words;
}

/**
 * The children to capture, if that is not all of them.
 * @param {Element} list
 * @param {Sought | null} sought absent if every record counts
 * @returns {Element[] | undefined}
 */
export function recordsToCapture(list, sought) {
  const count = list.childElementCount;
  const middle = count > LONGEST_WHOLE_LIST ? list.children[count >> 1] : undefined;
  if (!middle?.matches(`${ROWS}, ${LIST_ITEMS}`)) return undefined;
  if (!sought)
    return count > MOST_ROWS && middle.matches(ROWS) ? [...list.children].slice(0, ROWS_OF_A_SAMPLE) : undefined;

  const [text, saysKey] = [list.textContent, couldSay(sought.keys)];
  if (allRoots().some((root) => root instanceof ShadowRoot && list.contains(root.host))) return undefined;
  const unwritten = unwrittenWords(list);
  const children = [...list.children];
  const mayHaveKey = saysKey(`${text} ${[...unwritten.values()].join(' ')}`);
  const found = mayHaveKey
    ? children.filter((child) => saysKey(`${child.textContent} ${unwritten.get(child) ?? ''}`))
    : [];
  if (sought.section !== null && (found.length || couldSay([sought.section])(text) || list.querySelector(HEADINGS)))
    return undefined;
  const ends = [children, children.toReversed()].flatMap((all) =>
    all
      .values()
      .filter((child) => child.checkVisibility())
      .take(KEPT_AT_EACH_END)
      .toArray(),
  );
  // Its neighbours may hold its caption or its field.
  const marked = [...list.querySelectorAll(`${IN_TROUBLE}, ${MARKS.errors}`)].slice(0, KEPT_AT_EACH_END);
  const kept = new Set([
    ...ends,
    ...marked.flatMap((element) => upFrom(element).find((at) => at.parentElement === list) ?? []),
    ...found.flatMap((child) => [child.previousElementSibling, child, child.nextElementSibling]),
  ]);
  return children.filter((child) => kept.has(child));
}
