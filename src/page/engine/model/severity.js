// What class names, ids and attributes say of a message. Each name is read by itself, so none cancels another.

import { MESSAGE_CLASS_WORDS } from '../data/class-words.js';
import { wordsOfName } from '../dom/markup-words.js';

/** @typedef {'error' | 'danger' | 'warning' | 'success' | 'info'} Severity `danger` may be no more than a colour. */

/** From the most telling. @type {Severity[]} */
const SEVERITIES = ['error', 'danger', 'warning', 'success', 'info'];
/** Attributes whose value is a severity, as in `<x-message design="Negative">`. */
const SEVERITY_ATTRIBUTE =
  /^(data-)?([a-z]+-)?(severity|variant|kind|type|design|state|status|theme|colou?r|tone|intent|level|appearance)$/;

/**
 * @param {string} name
 * @returns {Severity | undefined}
 */
function severityOfName(name) {
  const words = wordsOfName(name);
  const severity = SEVERITIES.find((one) => MESSAGE_CLASS_WORDS[one].test(words));
  if (!severity || MESSAGE_CLASS_WORDS.aboutErrors.test(words)) return undefined;
  return severity === 'error' && MESSAGE_CLASS_WORDS.paint.test(words) && !MESSAGE_CLASS_WORDS.message.test(words)
    ? 'danger'
    : severity;
}

/** @param {(Severity | undefined)[]} severities */
export function gravest(severities) {
  return SEVERITIES.find((one) => severities.includes(one));
}

/**
 * @param {{ localName: string, attributes: Iterable<{ name: string, value: string }> }} element
 * @returns {{ severity: Severity | undefined, isMessage: boolean, isBadge: boolean, isDialog: boolean, isTooltip: boolean }}
 */
export function readMarkup({ localName, attributes }) {
  const names = localName.includes('-') ? [localName] : [];
  let id = '';
  for (const { name, value } of attributes) {
    // With a colon it is a condition, as in `invalid:border-red`, not a state.
    if (name === 'class') names.push(...value.split(/\s+/).filter((one) => !one.includes(':')));
    else if (name === 'id') id = value;
    else if (SEVERITY_ATTRIBUTE.test(name) && value.length < 40) names.push(value);
    else if (/^(error|danger|negative|warning|success)$/.test(name) && /^(true)?$/.test(value)) names.push(name);
  }
  const words = names.map(wordsOfName);
  const has = (/** @type {RegExp} */ pattern) => words.some((one) => pattern.test(one));
  const isMessage = has(MESSAGE_CLASS_WORDS.message) || MESSAGE_CLASS_WORDS.message.test(wordsOfName(id));
  return {
    // An id stays while the classes change with each message.
    severity: gravest(names.map(severityOfName)) ?? (severityOfName(id) === 'error' ? 'error' : undefined),
    isMessage,
    isBadge: !isMessage && has(MESSAGE_CLASS_WORDS.badge),
    isDialog: has(MESSAGE_CLASS_WORDS.dialog),
    isTooltip: has(MESSAGE_CLASS_WORDS.tooltip),
  };
}
