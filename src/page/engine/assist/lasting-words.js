// Tells the words that will be the same tomorrow from counters, counts, dates and amounts.

import { asLabel, everywhere, inside, isLarge, textOf, titlesOver } from './parts.js';

const RECORD_COUNTER =
  /^(\p{L}+ )?[\d_#?.,]+(\s*[-–]\s*[\d.,]+)?\s*(\/|of|sur|von|de|di|van)\s*[\d.,]+\+?( \p{L}+)?$/iu;
const A_DATE_OR_TIME =
  /\d[-/.]\d\d?[-/.]\d|\d:\d\d|\b(ago|today|yesterday|just now)\b|\b\d\d? \p{L}{3,9}\.?,? \d{4}\b|\p{L}{3,9}\.? \d\d?, \d{4}/iu;
const AN_AMOUNT = /^([A-Z]{3} )?\P{L}*\d[.,]\d\P{L}*( [A-Z]{3})?$/u;
const A_COUNT = /^[([]?\d[\d.,/]*\+?[)\]]?$/;
const COUNT_IN_BRACKETS = /\s*[([]\d[\d.,/]*\+?[)\]]$/;

/** As in "1/11" or "Page 2 of 7". @param {string} text */
export function isRecordCounter(text) {
  return RECORD_COUNTER.test(text);
}

/**
 * How likely a row's cell or a caption is to say something else tomorrow. A name or a document's number gives 0.
 * @param {string} text
 */
export function changeability(text) {
  // A bare number is most often the row's place.
  if (/^\d{1,3}$/.test(text) || isRecordCounter(text)) return 2;
  return A_DATE_OR_TIME.test(text) || AN_AMOUNT.test(text) ? 1 : 0;
}

/**
 * The label without its count. A number is a count if it is in brackets, or drawn apart from the words as a badge is.
 * @param {string} label
 * @param {Element} element that shows the label
 */
export function withoutCount(label, element) {
  const badges = isLarge(element)
    ? []
    : inside(element, '*')
        .map(textOf)
        .filter((text) => A_COUNT.test(text));
  const shorten = (/** @type {string} */ text, /** @type {string} */ badge) =>
    text.endsWith(badge) ? text.slice(0, -badge.length) : text.startsWith(badge) ? text.slice(badge.length) : text;
  const words = asLabel(badges.reduce(shorten, label).replace(COUNT_IN_BRACKETS, ''));
  return /\p{L}/u.test(words) ? words : label;
}

/**
 * The titles that may serve as a `section`. Those that look like a record's own come apart, as a last resort.
 * @param {Element} element
 */
export function titlesToHintBy(element) {
  const titles = titlesOver(element)
    .take(6)
    .toArray()
    .filter((title) => /\p{L}/u.test(title) && !isRecordCounter(title));
  const values = everywhere('input:not([type=hidden], [type=button], [type=submit], [type=checkbox], [type=radio])')
    .slice(0, 300)
    .map((field) => /** @type {HTMLInputElement} */ (field).value.trim());
  const isData = (/** @type {string} */ title) =>
    /\d/.test(title) || changeability(title) > 0 || values.includes(title);
  const uncounted = titles.map((title) => title.replace(COUNT_IN_BRACKETS, ''));
  return {
    lasting: uncounted.filter((title) => !isData(title)).slice(0, 3),
    doubtful: uncounted.filter(isData).slice(0, 2),
  };
}
