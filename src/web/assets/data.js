// The values that the chosen scenarios need.

import { arrange, make, part, say } from './dom.js';
import { chosen } from './scenarios.js';
import { ask, attempt } from './server.js';

/**
 * @typedef {{name: string, value: string, help: string, stub: boolean}} Value
 * @typedef {{name: string, file: string, values: Value[]}} Profile
 */

/**
 * What was typed and is not saved yet. It outlives a change in the choice of scenarios.
 * @type {Map<string, {profile: string, name: string, value: string}>}
 */
const typed = new Map();
let shown = '';
let latestRequest = 0;

export async function showData() {
  const request = ++latestRequest;
  /** @type {Profile[]} */
  const profiles = await ask('data', { scenarios: chosen() });
  if (request !== latestRequest) return;
  const none = chosen().length
    ? 'The chosen scenarios need no data.'
    : 'The values that the chosen scenarios need show here.';
  say('no-data', profiles.length ? null : none);
  part('data').hidden = !profiles.length;
  if (shown === JSON.stringify(profiles)) return;
  shown = JSON.stringify(profiles);
  const focused = document.activeElement?.id;
  arrange(part('profiles'), profiles.map(fieldset));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

export async function saveData() {
  if (!typed.size) return;
  const changes = [...typed];
  await ask('save', { changes: changes.map(([, change]) => change) });
  for (const [id, change] of changes) if (typed.get(id) === change) typed.delete(id);
  say('saved', 'Saved');
  await showData();
}

/** @param {Profile} profile */
function fieldset(profile) {
  const fields = profile.values.map((value) => field(profile.name, value));
  return make('fieldset', '', make('legend', '', profile.file), ...fields);
}

/**
 * @param {string} profile
 * @param {Value} value
 */
function field(profile, { name, value, help, stub }) {
  const id = `${encodeURIComponent(profile)}/${encodeURIComponent(name)}`;
  const box = value.includes('\n') ? make('textarea', '') : Object.assign(make('input', ''), { type: 'text' });
  Object.assign(box, { id, value: typed.get(id)?.value ?? value, spellcheck: false });
  box.setAttribute('aria-describedby', `${id}/help`);
  box.setAttribute('aria-required', String(stub));
  box.addEventListener('input', () => {
    typed.set(id, { profile, name, value: box.value });
    say('saved', 'Not saved yet');
  });
  const label = Object.assign(make('label', '', name), { htmlFor: id });
  const hint = Object.assign(make('small', 'quiet', help), { id: `${id}/help` });
  return make(
    'div',
    stub ? 'field stub' : 'field',
    label,
    make('span', 'badge', stub ? 'fill this in' : ''),
    hint,
    box,
  );
}

part('data').addEventListener('submit', (event) => {
  event.preventDefault();
  attempt(saveData);
});
addEventListener('beforeunload', (event) => {
  if (typed.size) event.preventDefault();
});
