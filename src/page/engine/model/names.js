// The names that a control's markup gives it.
import { FIELDS, SUBMENUS } from '../data/selectors.js';
import { boxOf, contentBeside, isShown, onOneLine, styleOf } from '../dom/sight.js';
import { referredTo } from '../dom/references.js';
import { childrenOf, holds, readingOrder, upFrom } from '../dom/tree.js';
import { tidy } from '../dom/words.js';
import { isToggle, kindOf, labelsOf } from './kinds.js';
import { isLegible, shownText, textOf, textsIn, UNREAD } from './text.js';

/** @param {Element} control */
export function hasName(control) {
  const own = control.matches(FIELDS) && !isToggle(control) ? [] : [textOf(control), accessibleName(control)];
  const attributes = ['title', 'placeholder'].map((name) => control.getAttribute(name) ?? '');
  return [...declaredLabelsOf(control), ...own, ...attributes, ...promptsOf(control), ...drawnTooltipsOf(control)].some(
    tidy,
  );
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
  const isApart = (/** @type {Node} */ at) =>
    at !== label && at instanceof Element && (at === field || at.matches(`${FIELDS}, button`));
  const isOutside = (/** @type {Text} */ text) => !upFrom(text).some((at) => holds(label, at) && isApart(at));
  const texts = textsIn(label).filter(isOutside);
  const isAfterField = (/** @type {Text} */ it) =>
    holds(label, field) && !isToggle(field) && readingOrder(field, it) < 0;
  const end = texts.findIndex(
    (it) => !onOneLine(boxOf(texts[0]), boxOf(it)) || isAfterField(it) > isAfterField(texts[0]),
  );
  const isLater = (/** @type {Node} */ node) => isApart(node) || readingOrder(texts[end - 1], node) < 0;
  return [shownText(label, isApart), end < 1 ? '' : shownText(label, isLater)];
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
  const [before, after] = contentBeside(node).map(generatedText);
  const text = before + [...childrenOf(node)].map((it) => spokenText(it, named, withHidden, false)).join('') + after;
  return /^(inline|contents)$/.test(display) ? text : ` ${text} `;
}

/** @param {Element} element */
export function nativeName(element) {
  if (element instanceof SVGElement) return element.querySelector(':scope > title')?.textContent;
  if (element.matches('img, area, input[type=image]')) return element.getAttribute('alt');
  if (!(element instanceof HTMLInputElement) || kindOf(element) !== 'button') return '';
  return element.value || (element.type === 'submit' ? 'Submit' : element.type === 'reset' ? 'Reset' : '');
}

/** @param {string} content */
function generatedText(content) {
  const text = /^"(.*)"$/.exec(content)?.[1] ?? '';
  return text.includes('" / "') || text.length < 2 ? '' : text;
}

/** What a list says while nothing is chosen, such as "Choose a country". @param {Element} list */
export function promptsOf(list) {
  const [first] = list instanceof HTMLSelectElement ? list.options : [];
  const asked = first && (!first.value || first.disabled || first.selected) ? first.label : '';
  const prompt = list instanceof HTMLSelectElement ? asked : list instanceof HTMLInputElement ? '' : textOf(list);
  return kindOf(list) === 'list' && prompt ? [prompt.replace(/^[\s\-–—<[(]+|[\s\-–—>\])]+$/g, ''), prompt] : [];
}

/** Libraries that draw their own tooltips keep the words in attributes with names such as these. */
const TOOLTIP_ATTRIBUTE =
  /tooltip($|-(content|text|title))|tippy-content|original-title|^data-(bs-)?(title|tip|hint|balloon)$/;

/** What a script shows when the pointer rests on it. @param {Element} control */
export function drawnTooltipsOf(control) {
  const attributes = control.getAttributeNames().filter((name) => TOOLTIP_ATTRIBUTE.test(name));
  const notes = referredTo(control, 'aria-describedby').filter((note) => note.matches('[role=tooltip]'));
  return [
    ...attributes.map((name) => control.getAttribute(name) ?? ''),
    ...notes.map((note) => note.textContent ?? ''),
  ];
}
