// The switch between the workspace's environments.

import { part } from './dom.js';
import { ask, attempt } from './server.js';

const list = /** @type {HTMLSelectElement} */ (part('environments'));

/**
 * @param {string[]} names
 * @param {string | null} chosen
 * @param {boolean} isRunning
 */
export function showEnvironments(names, chosen, isRunning) {
  const values = [...new Set(['', ...names, chosen ?? ''])];
  if (values.join() !== [...list.options].map(({ value }) => value).join())
    list.replaceChildren(...values.map((name) => new Option(name || 'default', name)));
  Object.assign(list, { value: chosen ?? '', hidden: values.length < 2, disabled: isRunning });
}

list.addEventListener('change', () => attempt(() => ask('environment', { name: list.value || null })));
