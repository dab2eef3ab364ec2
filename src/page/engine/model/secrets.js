// Fields whose content is never read.

import { styleOf } from '../dom/sight.js';
import { labelsOf } from './kinds.js';

import NAMES from '../../../workspace/secret-names.json';

const SECRET = new RegExp(NAMES.secret.join('|'));
const ORDINARY = new RegExp(NAMES.ordinary.join('|'), 'g');

/**
 * The same rule as the program's own `is_secret_name`.
 * @param {string} name
 */
function isSecretName(name) {
  const parted = name.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ');
  const words = (/** @type {string} */ text) =>
    text
      .normalize('NFC')
      .toLowerCase()
      .replace(/\P{L}+/gu, ' ');
  return [parted, name].some((text) => SECRET.test(words(text).replace(ORDINARY, ' ')));
}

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
export function isSecret(field) {
  const masked = field instanceof HTMLInputElement && (field.type === 'password' || isRevealedPassword(field));
  return masked || /disc|circle|square/.test(styleOf(field).getPropertyValue('-webkit-text-security'));
}
