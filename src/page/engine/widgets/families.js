// The widget families that we know. To add one, write its adapter and give it a row here.

import { adf } from './adf.js';
import { aria } from './aria.js';
import { jet } from './jet.js';
import { native } from './native.js';

/** @import { Kind } from '../api/bridge.js' */

/**
 * @typedef {object} Answers what an adapter can say of an element that it owns
 * @property {Kind} kind
 * @property {string} value
 * @property {Element[]} popup the lists that a field names as its own
 * @property {HTMLOptionElement[]} options those that can be read without opening anything
 *
 * @typedef {'disabled' | 'errors' | 'messages' | 'options' | 'busy'} Mark
 *
 * @typedef {{ [Question in keyof Answers]?: (element: Element) => Answers[Question] | undefined } & {
 *   owns?: (element: Element) => boolean,
 *   marks?: { [Name in Mark]?: string },
 *   isBusy?: (page: any) => unknown,
 * }} Adapter `marks` are CSS selectors. `isBusy` runs in the page's own world, and may throw.
 */

/** @type {Adapter[]} */
export const FAMILIES = [adf, jet, aria, native];

/**
 * The first answer wins.
 * @template {keyof Answers} Question
 * @param {Question} question
 * @param {Element} element
 */
export function askFamilies(question, element) {
  for (const family of FAMILIES) {
    const answer = family[question] && family.owns?.(element) ? family[question](element) : undefined;
    if (answer !== undefined) return /** @type {Answers[Question]} */ (answer);
  }
  return undefined;
}
