// CSS selectors for an element that leave out whatever a build or a server has generated.

import { upFrom } from '../api/parts.js';

const GENERATED_PREFIX = /^(css|sc|jss|jsx|svelte|emotion|makeStyles|ng|ember|data-v)(-|\d)/;
const PASSING_STATE =
  /^(show|shown|showing|in|fade|hover|focus|focused)$|animat|(^|[-_])(enter|leave|appear|exit)(ing|ed)?($|[-_])/i;
/** A CSS module's class: a name of the author's, and then a hash. */
const MODULE_CLASS = /^(_?[a-z][a-z_-]{3,}?[a-z]_{1,3})(?=[\w-]{0,4}(\d|[a-z][A-Z]{2}))[\w-]{5,9}$/i;
const TELLING_ATTRIBUTES =
  /^(role|severity|variant|kind|type|status|data-(severity|type|status|variant|kind|level|test-?id))$/;
const MOST_ANCHORS = 3;

/** @param {string} name */
function isGenerated(name) {
  const isRandom = (/** @type {string} */ part) =>
    (part.length > 4 && /\d[a-z]/i.test(part)) ||
    (part.length < 9 && (part.match(/[a-z][A-Z]/g)?.length ?? 0) > 1 && !/[a-z]{3}/.test(part));
  // A shade, as in `bg-red-100`, is the one long number that an author writes.
  const unshaded = name.replace(/-(50|\d00)$/, '');
  return GENERATED_PREFIX.test(name) || /\d\d|:/.test(unshaded) || unshaded.split(/[-_]/).some(isRandom);
}

/** @param {string} name of a class */
function selectorOfClass(name) {
  if (PASSING_STATE.test(name)) return '';
  if (!isGenerated(name)) return `.${CSS.escape(name)}`;
  const written = MODULE_CLASS.exec(name)?.[1];
  return written ? `[class*="${written}"]` : '';
}

/**
 * All its own marks that last, since the class that tells an error from a notice may be any of them.
 * @param {Element} element
 */
export function lastingMarks(element) {
  const id = element.id && !/\d/.test(element.id) && !isGenerated(element.id) ? `#${CSS.escape(element.id)}` : '';
  const attributes = [...element.attributes]
    .filter(({ name, value }) => TELLING_ATTRIBUTES.test(name) && /^[a-z_-]{1,30}$/i.test(value))
    .map(({ name, value }) => `[${name}="${value}"]`);
  const picture = /([a-z_-]+\.(gif|svg|png))(\?|$)/i.exec(element.getAttribute('src') ?? '')?.[1];
  // One box may serve for good news and bad, with only its colour changed.
  const colours =
    element.getAttribute('style')?.match(/(?<![\w-])(background-color|background|color)\s*:\s*[\w#(),. %]*[\w)]/g) ??
    [];
  return [
    element.localName.includes('-') ? element.localName : '',
    id,
    ...[...element.classList].map(selectorOfClass),
    ...attributes,
    picture ? `[src*="${picture}"]` : '',
    ...colours.map((colour) => `[style*="${colour}"]`),
  ].join('');
}

/** From the simplest to the one that names most of its ancestors. @param {Element} element */
export function lastingSelectors(element) {
  const own = lastingMarks(element);
  const selectors = own ? [own] : [];
  let path = own || CSS.escape(element.localName);
  for (const around of upFrom(element.parentElement).take(MOST_ANCHORS)) {
    if (around === document.body || around === document.documentElement) break;
    const marks = lastingMarks(around);
    path = `${marks || CSS.escape(around.localName)} > ${path}`;
    if (marks) selectors.push(path);
  }
  return selectors.filter((selector) => element.matches(selector));
}
