// The names that a control's markup gives it.
import { FIELDS, SUBMENUS } from '../data/selectors.js';
import { referredTo } from '../dom/references.js';
import { isShown, onOneLine, styleOf } from '../dom/sight.js';
import { childrenOf, holds, readingOrder, upFrom } from '../dom/tree.js';
import { tidy } from '../dom/words.js';
import { isToggle, kindOf, labelsOf } from './kinds.js';
import { phrasesIn } from './phrases.js';
import { isLegible, shownText, textOf, UNREAD } from './text.js';
/** @import { Phrase } from './phrases.js' */

/** The captions that the program has found for the fields that it uses. @type {WeakMap<Node, string>} */
export const captions = new WeakMap();

/**
 * Its labels, its own words, its tooltips and its caption.
 * @param {Element} control
 */
export function allNamesOf(control) {
  const attributes = ['title', 'placeholder'].map((name) => control.getAttribute(name) ?? '');
  const own = control.matches(FIELDS) && !isToggle(control) ? [] : [textOf(control), accessibleName(control)];
  const names = [...declaredLabelsOf(control), ...own, ...attributes, captions.get(control) ?? ''];
  return [...names, ...promptsOf(control), ...drawnTooltipsOf(control)].map(tidy).filter(Boolean);
}

/** @param {Element} field */
export function declaredLabelsOf(field) {
  const legends = field instanceof HTMLFieldSetElement ? [...field.querySelectorAll(':scope > legend')] : [];
  // A list often names itself by its label and its own value together.
  const referred = referredTo(field, 'aria-labelledby').filter(
    (element) => !holds(field, element) || kindOf(field) !== 'list',
  );
  const sources = [...labelsOf(field), ...legends, ...referred];
  const spoken = (/** @type {Element} */ source) =>
    spokenText(source, field, !source.checkVisibility({ visibilityProperty: true }));
  // A label that holds a hint or a message on further lines is read by its first.
  const seen = sources.flatMap((source) => (source.childElementCount ? seenNames(source, field) : []));
  const names = [...seen, referred.map(spoken).join(' '), ...[...labelsOf(field), ...legends].map(spoken)];
  return [...names, ...referred.slice(0, 1).map(spoken), field.getAttribute('aria-label') ?? ''];
}

/**
 * @param {Element} label
 * @param {Element} field
 */
function seenNames(label, field) {
  const isApart = (/** @type {Element} */ element) =>
    element !== label && (element === field || element.matches(`${FIELDS}, button`));
  const outside = (/** @type {Phrase} */ phrase) =>
    !upFrom(phrase.element).some((at) => holds(label, at) && isApart(at));
  const [first, ...others] = phrasesIn(label).filter(outside);
  const isAfterField = (/** @type {Phrase} */ { nodes }) =>
    holds(label, field) && !isToggle(field) && readingOrder(field, nodes[0]) < 0;
  const end = others.findIndex(
    (phrase) => !onOneLine(first.box, phrase.box) || (isAfterField(phrase) && !isAfterField(first)),
  );
  return [shownText(label, isApart), end < 0 ? '' : [first, ...others.slice(0, end)].map(({ text }) => text).join(' ')];
}

/**
 * After the W3C's name computation. A title or a placeholder is a name of its own here, so it is left out.
 * @param {Element} control
 */
export function accessibleName(control) {
  const spoken = (/** @type {Element} */ source) =>
    spokenText(source, control, !source.checkVisibility({ visibilityProperty: true }));
  const referred = referredTo(control, 'aria-labelledby').map((source) =>
    source === control ? spokenText(source, null, false) : spoken(source),
  );
  const labels = () => labelsOf(control).map(spoken).join(' ');
  return (
    referred.join(' ').trim() ||
    control.getAttribute('aria-label')?.trim() ||
    labels().trim() ||
    spokenText(control, null, false)
  );
}

/**
 * @param {Node} node
 * @param {Element | null} named the control being named, which is no part of its own label
 * @param {boolean} withHidden a hidden element that is referred to still names things
 * @param {boolean} [isTop]
 * @returns {string}
 */
export function spokenText(node, named, withHidden, isTop = true) {
  if (node instanceof Text) return withHidden || !isShown(node) || isLegible(node) ? node.data : '';
  if (!(node instanceof Element) || UNREAD.has(node.localName)) return '';
  const { display, visibility } = styleOf(node);
  const isHidden =
    display === 'none' || visibility !== 'visible' || (!isTop && node.getAttribute('aria-hidden') === 'true');
  if (isHidden && !withHidden) return '';
  if (!isTop && (node === named || node.localName === 'br' || node.matches(`${SUBMENUS}, select, textarea`)))
    return ' ';
  const given = node.getAttribute('aria-label')?.trim() || nativeName(node);
  if (given) return ` ${given} `;
  let text = generatedText(node, '::before');
  for (const child of childrenOf(node)) text += spokenText(child, named, withHidden, false);
  text += generatedText(node, '::after');
  return /^(inline|contents)$/.test(display) ? text : ` ${text} `;
}

/** @param {Element} element */
export function nativeName(element) {
  if (element instanceof SVGElement) return element.querySelector(':scope > title')?.textContent;
  if (element.matches('img, area, input[type=image]')) return element.getAttribute('alt');
  if (!(element instanceof HTMLInputElement) || kindOf(element) !== 'button') return '';
  return element.value || (element.type === 'submit' ? 'Submit' : element.type === 'reset' ? 'Reset' : '');
}

/**
 * @param {Element} element
 * @param {string} pseudo
 */
function generatedText(element, pseudo) {
  const text = /^"(.*)"$/.exec(getComputedStyle(element, pseudo).content)?.[1] ?? '';
  return text.includes('" / "') || text.length < 2 ? '' : text;
}

/**
 * What a list says while nothing is chosen, such as "Choose a country".
 * @param {Element} list
 */
export function promptsOf(list) {
  const [first] = list instanceof HTMLSelectElement ? list.options : [];
  const asked = first && (!first.value || first.disabled || first.selected) ? first.label : '';
  const prompt = list instanceof HTMLSelectElement ? asked : list instanceof HTMLInputElement ? '' : textOf(list);
  return kindOf(list) === 'list' && prompt ? [prompt.replace(/^[\s\-–—<[(]+|[\s\-–—>\])]+$/g, ''), prompt] : [];
}

/** Libraries that draw their own tooltips keep the words in attributes with names such as these. */
const TOOLTIP_ATTRIBUTE =
  /tooltip($|-(content|text|title))|tippy-content|original-title|^data-(bs-)?(title|tip|hint|balloon)$/;

/**
 * What a script shows when the pointer rests on it.
 * @param {Element} control
 */
export function drawnTooltipsOf(control) {
  const attributes = control.getAttributeNames().filter((name) => TOOLTIP_ATTRIBUTE.test(name));
  const notes = referredTo(control, 'aria-describedby').filter((note) => note.matches('[role=tooltip]'));
  return [
    ...attributes.map((name) => control.getAttribute(name) ?? ''),
    ...notes.map((note) => note.textContent ?? ''),
  ];
}
