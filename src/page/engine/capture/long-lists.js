// Of a long list of records, a capture needs only the ends and those that could have the words that are looked for.

import { HEADINGS, LIST_ITEMS, ROWS } from '../data/selectors.js';
import { referredTo } from '../dom/references.js';
import { allRoots } from '../dom/tree.js';
import { tidy } from '../dom/words.js';
import { nativeName } from '../model/names.js';
import { MARKS } from '../widgets/marks.js';
/** @import { Sought } from '../api/bridge.js' */

const LONGEST_WHOLE_LIST = 100;
/** More rows than any table that is read has. Of such a list, only the first are captured. */
const [MOST_ROWS, ROWS_OF_A_SAMPLE] = [6000, 50];
const KEPT_AT_EACH_END = 8;
const IN_TROUBLE = '[aria-invalid=true], [role=alert], [class*=error i]:not(tr, li), [class*=invalid i]:not(tr, li)';
const REFERENCES = ['aria-labelledby', 'aria-describedby'];
const NAMING_ATTRIBUTES = /^(aria-label|title|alt|(aria-)?placeholder)$|tip|title|hint|balloon/;

/** @param {string} text */
const plain = (text) => (/\P{ASCII}/u.test(text) ? tidy(text) : text).toLowerCase();

/**
 * A test that every text passes which could read as one of the labels.
 * @param {string[]} labels
 * @param {(text: string) => string} asPlain
 * @returns {(text: string) => boolean}
 */
export function couldSay(labels, asPlain = plain) {
  const lists = labels.map((label) => plain(label).match(/[\p{L}\p{N}]+/gu) ?? []);
  return (text) => {
    const all = lists.length ? asPlain(text) : '';
    return lists.some((words) => words.every((word) => all.includes(word)));
  };
}

/**
 * @typedef {object} Contents
 * @property {Map<Element, string>} words of each child, with its names and tooltips, as `plain` gives them
 * @property {[Element, Element][]} variable each element whose words can change while the list does not, after its child
 * @property {Element[]} inTrouble children
 * @property {boolean} hasHeading
 * @property {MutationObserver} observer
 */

/** Until that list changes. @type {WeakMap<Element, Contents>} */
const known = new WeakMap();

/**
 * @param {Element} list
 * @param {Element | null} inner
 */
function childHolding(list, inner) {
  while (inner && inner.parentElement !== list) inner = inner.parentElement;
  return inner;
}

/** @param {Element} list */
function contentsOf(list) {
  const before = known.get(list);
  if (before && !before.observer.takeRecords().length) return before;
  before?.observer.disconnect();
  const observer = new MutationObserver(() => known.delete(list) && observer.disconnect());
  observer.observe(list, { subtree: true, childList: true, characterData: true, attributes: true });
  const words = new Map([...list.children].map((child) => [child, plain(child.textContent)]));
  const childOf = (/** @type {Element} */ inner) => childHolding(list, inner) ?? inner;
  /** @type {Contents['variable']} */
  const variable = [];
  for (const element of list.querySelectorAll('*')) {
    if (!element.hasAttributes() && !/^(input|textarea|select)$/.test(element.localName)) continue;
    const names = element.getAttributeNames();
    if (/^(input|textarea|select)$|-/.test(element.localName) || names.some((name) => REFERENCES.includes(name)))
      variable.push([childOf(element), element]);
    const own = names.filter((name) => NAMING_ATTRIBUTES.test(name)).map((name) => element.getAttribute(name));
    if (own.length) words.set(childOf(element), `${words.get(childOf(element))} ${plain(own.join(' '))}`);
  }
  const inTrouble = [...list.querySelectorAll(`${IN_TROUBLE}, ${MARKS.errors}`)]
    .slice(0, KEPT_AT_EACH_END)
    .map(childOf);
  const contents = { words, variable, inTrouble, hasHeading: !!list.querySelector(HEADINGS), observer };
  known.set(list, contents);
  return contents;
}

/**
 * @param {Contents} contents
 * @param {string[]} keys
 */
function childrenSaying({ words, variable }, keys) {
  const [saysKey, more] = [couldSay(keys, (text) => text), /** @type {Map<Element, string>} */ (new Map())];
  for (const [child, element] of keys.length ? variable : []) {
    const sources = REFERENCES.flatMap((name) => referredTo(element, name)).map((source) => source.textContent);
    const own = [...sources, Reflect.get(element, 'value'), nativeName(element)].join(' ');
    more.set(child, `${more.get(child) ?? ''} ${plain(own)}`);
  }
  return [...words].filter(([child, own]) => saysKey(own + (more.get(child) ?? ''))).map(([child]) => child);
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

  if (allRoots().some((root) => root instanceof ShadowRoot && list.contains(root.host))) return undefined;
  const contents = contentsOf(list);
  const [children, found] = [[...contents.words.keys()], childrenSaying(contents, sought.keys)];
  if (
    sought.section !== null &&
    (found.length || contents.hasHeading || childrenSaying(contents, [sought.section]).length)
  )
    return undefined;
  const ends = [children, children.toReversed()].flatMap((all) =>
    all
      .values()
      .filter((child) => child.checkVisibility())
      .take(KEPT_AT_EACH_END)
      .toArray(),
  );
  // Its neighbours may hold its caption or its field.
  const kept = new Set([
    ...ends,
    ...contents.inTrouble,
    childHolding(list, document.activeElement),
    ...found.flatMap((child) => [child.previousElementSibling, child, child.nextElementSibling]),
  ]);
  return children.filter((child) => kept.has(child));
}
