// Fields whose content is never read.

import { onWindow } from '../dom/events.js';
import { beginLook } from '../dom/look.js';
import { isShown, styleOf } from '../dom/sight.js';
import { everywhere, parentOf, upFrom } from '../dom/tree.js';
import { takesText } from '../widgets/native.js';
import { labelsOf } from './kinds.js';

import NAMES from '../../../workspace/secret-names.json';

const SECRET = new RegExp(NAMES.secret.join('|'));
const ORDINARY = new RegExp(NAMES.ordinary.join('|'), 'g');

/** The same rule as the program's own `is_secret_name`. @param {string} name */
function isSecretName(name) {
  const parted = name.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ');
  const words = (/** @type {string} */ text) =>
    text
      .normalize('NFC')
      .toLowerCase()
      .replace(/\P{L}+/gu, ' ');
  return [parted, name].some((text) => SECRET.test(words(text).replace(ORDINARY, ' ')));
}

/** A quick test that every secret's name passes, and few other texts do. */
export const MAY_NAME_SECRET = new RegExp(SECRET.source.replaceAll('\\b', '').replace(/ \??/g, '[^a-z]*'), 'i');
const MOST_PASSWORDS = 20;
/** A shorter one would be found inside ordinary words. */
const SHORTEST_PASSWORD = 4;

/** @type {WeakSet<Element>} */
const onceSecret = new WeakSet();
/** Where each stood, and what it was called. @type {Map<HTMLInputElement, { wrapper?: Element, name: string }>} */
const passwordsSeen = new Map();

/**
 * Ordinary fields say `new-password` too, to keep the browser's suggestions away.
 * @param {HTMLInputElement} field
 */
function isRevealedPassword(field) {
  if (!/new-password/.test(field.autocomplete)) return /password/.test(field.autocomplete);
  const names = [
    field.name,
    field.id,
    field.ariaLabel,
    field.placeholder,
    ...labelsOf(field).map((label) => label.textContent),
  ];
  return names.some((name) => isSecretName(name ?? ''));
}

/** @param {Element} field */
function isMasked(field) {
  const masked = field instanceof HTMLInputElement && (field.type === 'password' || isRevealedPassword(field));
  return masked || /disc|circle|square/.test(styleOf(field).getPropertyValue('-webkit-text-security'));
}

/**
 * A page may show a password by putting a plain field in the place of the masked one, or beside it.
 * @param {Element} field
 */
function standsForPassword(field) {
  if (!(field instanceof HTMLInputElement) || !takesText(field)) return false;
  return [...passwordsSeen].some(([password, { wrapper, name }]) => {
    if (password.isConnected && isShown(password)) return false;
    const isInItsPlace = !!wrapper?.contains(field) && wrapper.querySelectorAll('input').length <= 2;
    const hasItsName = !!name && name === nameInMarkup(field);
    const isAnother = !!field.name && !!password.name && !field.name.includes(password.name);
    return hasItsName || (isInItsPlace && !isAnother) || (!!field.value && field.value === password.value);
  });
}

/** @param {HTMLInputElement} field */
function nameInMarkup(field) {
  return field.name || labelsOf(field)[0]?.textContent?.trim() || field.ariaLabel || field.id;
}

/** @param {Element} field */
function rememberPassword(field) {
  onceSecret.add(field);
  if (!(field instanceof HTMLInputElement) || !isShown(field)) return;
  const holdsItAlone = (/** @type {Element} */ at) =>
    at !== document.body && !at.matches('form, main') && [...at.querySelectorAll('input')].filter(isShown).length === 1;
  const wrapper = upFrom(parentOf(field)).take(2).filter(holdsItAlone).toArray().at(-1);
  passwordsSeen.set(field, { wrapper, name: nameInMarkup(field) });
  if (passwordsSeen.size > MOST_PASSWORDS) passwordsSeen.delete([...passwordsSeen.keys()][0]);
}

/** A field that was ever a password stays one, whatever its eye button has done. @param {Element} field */
export function isSecret(field) {
  if (!isMasked(field) && !standsForPassword(field)) return onceSecret.has(field);
  rememberPassword(field);
  return true;
}

/** Whether the text has a password of this document in it. @param {string} text */
export function showsPassword(text) {
  return [...passwordsSeen.keys()].some(({ value }) => value.length >= SHORTEST_PASSWORD && text.includes(value));
}

// An eye button is pressed before it shows anything.
for (const type of ['pointerdown', 'keydown']) {
  onWindow(type, (/** @type {Event} */ event) => {
    if (event instanceof KeyboardEvent && !/^(Enter| )$/.test(event.key)) return;
    const [pressed] = event.composedPath();
    if (!(pressed instanceof Element)) return;
    beginLook();
    const beside =
      upFrom(pressed)
        .take(4)
        .map((at) => at.querySelectorAll('input'))
        .find(({ length }) => length) ?? [];
    [...everywhere('input[type=password]'), ...(beside.length <= 2 ? beside : [])].forEach(isSecret);
  });
}
