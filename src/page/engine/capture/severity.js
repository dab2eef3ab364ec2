// What class names, ids and attributes say of a message. Each name is read by itself, so none cancels another.
import { MESSAGE_CLASS_WORDS as WORDS } from '../data/class-words.js';
import { wordsOfNames } from '../dom/words.js';
import { remembering } from '../dom/memo.js';

/** @import { Marking, Severity } from '../api/bridge.js' */

/** From the most telling. @type {Severity[]} */
const SEVERITIES = ['error', 'danger', 'warning', 'success', 'info'];
/** Attributes whose value is a severity, as in `<x-message design="Negative">`. */
const SEVERITY_ATTRIBUTE =
  /^(data-)?([a-z]+-)?(severity|variant|kind|type|design|state|status|theme|colou?r|tone|intent|level|appearance)$/;
const SEVERITY_SWITCH = /^(error|danger|negative|warning|success)$/;

/** @param {string} words of one name */
function severityOf(words) {
  const severity = SEVERITIES.find((one) => WORDS[one].test(words));
  if (!severity || WORDS.aboutErrors.test(words)) return undefined;
  return severity === 'error' && WORDS.paint.test(words) && !WORDS.message.test(words) ? 'danger' : severity;
}

/** Takes names with spaces between them. */
export const readNames = remembering((/** @type {string} */ names) => {
  const all = names.split(/\s+/).map(wordsOfNames);
  const marks = /** @type {const} */ (['message', 'badge', 'namedDialog', 'namedTooltip']).filter((mark) =>
    all.some((words) => WORDS[mark].test(words)),
  );
  return { severity: SEVERITIES.find((one) => all.some((words) => severityOf(words) === one)), marks };
});

/**
 * @param {Pick<Element, 'localName' | 'getAttributeNames' | 'getAttribute'>} element
 * @returns {{ severity: Severity | undefined, marks: Marking[] }}
 */
export function readMarkup(element) {
  const names = element.getAttributeNames().map((name) => {
    const value = name === 'class' || SEVERITY_ATTRIBUTE.test(name) ? element.getAttribute(name) : null;
    if (value !== null) return name === 'class' ? value : value.length < 40 ? value.replace(/\s/g, '-') : '';
    return SEVERITY_SWITCH.test(name) && /^(true)?$/.test(element.getAttribute(name) ?? '') ? name : '';
  });
  const { severity, marks } = readNames(
    `${element.localName.includes('-') ? element.localName : ''} ${names.join(' ')}`,
  );
  // An id stays while the classes change with each message.
  const id = readNames(element.getAttribute('id')?.replaceAll(':', '-') ?? '');
  return {
    severity: severity ?? (id.severity === 'error' ? 'error' : undefined),
    marks: id.marks.includes('message') ? [...marks, 'message'] : marks,
  };
}
