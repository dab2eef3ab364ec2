// Fields whose content is never read.

import { styleOf } from '../dom/sight.js';
import { labelsOf } from './kinds.js';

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
  return /pass(w|c|ph|\b)|pwd|secret|\bpin\b/i.test(names.join(' '));
}

/** @param {Element} field */
export function isSecret(field) {
  const masked = field instanceof HTMLInputElement && (field.type === 'password' || isRevealedPassword(field));
  return masked || /disc|circle|square/.test(styleOf(field).getPropertyValue('-webkit-text-security'));
}
