// Turns what a person points at into a selector for an error or a spinner.

import { lastingMarks, lastingSelectors } from './lasting-selectors.js';
import { tell } from './messages.js';
import { outline } from './outline.js';
import { markerAt, showMarkers } from './overlay.js';
import {
  beginLook,
  channelsOf,
  CONTROLS,
  everywhere,
  FIELDS,
  HAS_WORDS,
  inside,
  isLarge,
  isShown,
  showsPassword,
  styleOf,
  textOf,
  upFrom,
} from '../api/parts.js';
import { forgetRivals } from './rivals.js';
import { couldBeSpinner, isAnyShown, possibleSpinners } from './spinners.js';
/** @import { Point } from '../api/bridge.js' */
/** @import { Lesson, Pointed } from './bridge.js' */
/** @import { SeenSpinner } from './spinners.js' */

/** A form may show an error under each of its fields. More than this is the page's ordinary text. */
const MOST_ERRORS_ALIKE = 8;

/** @type {Lesson | undefined} */
let lesson;
/** @type {SeenSpinner[]} */
let markedSpinners = [];
/** A spinner is taught only once it has gone, or every step would wait for it for ever. @type {string[] | undefined} */
let awaitedSpinner;

/** @param {Lesson | undefined} next */
export function setLesson(next) {
  if (lesson === next) return;
  if (lesson) outline(undefined);
  [lesson, awaitedSpinner] = [next, undefined];
  markedSpinners = lesson === 'spinner' ? possibleSpinners() : [];
  forgetRivals();
  showMarkers(markedSpinners.map(({ box }) => ({ tag: 'Was it here?', box: () => box, isGone: true })));
}

/** @param {Pointed} pointed */
function tellPointed(pointed) {
  tell({ type: 'taught', pointed });
}

/**
 * @param {Element} hit
 * @param {Point} point
 */
export function teachAt(hit, point) {
  if (lesson === 'error') return tellPointed(errorAt(hit));
  const marked = markedSpinners[markerAt(point) ?? -1];
  const shown = upFrom(hit).take(3).filter(couldBeSpinner).toArray();
  awaitedSpinner = marked?.selectors ?? shown.flatMap(lastingSelectors);
  showMarkers(marked ? [{ tag: 'Spinner', box: () => marked.box, isGone: true }] : []);
  markedSpinners = marked ? [marked] : [];
  outline(marked ? undefined : shown[0]);
  tellPointed({ is: awaitedSpinner.length ? 'stillThere' : 'unmarked' });
  followSpinner();
}

export function followSpinner() {
  if (!awaitedSpinner) return;
  beginLook();
  const selector = awaitedSpinner.find((each) => !isAnyShown(each));
  if (!selector) return;
  awaitedSpinner = undefined;
  tellPointed({ is: 'found', selector, text: '' });
}

/** @param {Element} element */
function coloursOf(element) {
  const { color, backgroundColor, borderLeftColor } = styleOf(element);
  return `${color} ${backgroundColor} ${borderLeftColor}`;
}

/** @param {Element} element */
function isDrawnAsBox(element) {
  const { backgroundColor, borderLeftWidth } = styleOf(element);
  return channelsOf(backgroundColor)[3] > 0 || parseFloat(borderLeftWidth) > 0;
}

/**
 * @param {Element} hit
 * @returns {Pointed}
 */
function errorAt(hit) {
  const couldBeMessage = (/** @type {Element} */ at) =>
    !at.contains(document.body) &&
    !isLarge(at) &&
    !at.matches(CONTROLS) &&
    !inside(at, FIELDS).length &&
    HAS_WORDS.test(textOf(at));
  const around = upFrom(hit).take(5).filter(couldBeMessage).toArray();
  outline(undefined);
  if (!around.length) return { is: 'noMessage' };
  // The box carries the severity, where the words inside it are marked up as any message's are.
  const box =
    around.find(isDrawnAsBox) ?? around.findLast((at) => textOf(at) === textOf(around[0]) && lastingMarks(at));
  for (const element of [box ?? around[0], around[0]]) {
    const leadsToErrorsAlone = (/** @type {string} */ selector) => {
      const shown = everywhere(selector).filter((other) => isShown(other) && HAS_WORDS.test(textOf(other)));
      return shown.length <= MOST_ERRORS_ALIKE && shown.every((other) => coloursOf(other) === coloursOf(element));
    };
    const selector = lastingSelectors(element).find(leadsToErrorsAlone);
    if (!selector) continue;
    outline(element);
    return { is: 'found', selector, text: showsPassword(textOf(element)) ? '' : textOf(element).slice(0, 300) };
  }
  return { is: 'unmarked' };
}
