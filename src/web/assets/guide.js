// The cards for signing in and for recording. In a workspace with no scenario they follow the address, in turn.

import { button, input, make, part, say } from './dom.js';
import { ask, attempt } from './server.js';

/**
 * @typedef {'sign_in' | 'record'} Task
 * @typedef {{task: Task, number: number, is_open: boolean, is_done: boolean, message: string | null}} InPerson
 * @typedef {object} Progress
 * @property {boolean} needs_address
 * @property {boolean} is_new whether the workspace has no scenario yet
 * @property {boolean} has_session
 * @property {string[]} roles
 * @property {InPerson | null} in_person
 */

const TASKS = /** @type {const} */ (['sign_in', 'record']);

/** @type {Progress} */
let progress = { needs_address: false, is_new: false, has_session: false, roles: [], in_person: null };
/** @type {Task | null} the card that the person has asked for */
let opened = null;
let isPastSignIn = false;
/** The number of the last task whose end has been dealt with. */
let ended = 0;

/** @param {Progress} latest */
export function showGuide(latest) {
  if (String(latest.roles) !== String(progress.roles))
    part('roles').replaceChildren(part('no-role'), ...latest.roles.map((role) => make('option', '', role)));
  progress = latest;
  const { in_person: inPerson } = latest;
  if (inPerson && !inPerson.is_open && inPerson.number !== ended) {
    ended = inPerson.number;
    if (inPerson.is_done) [opened, isPastSignIn] = [null, true];
    say('outcome', inPerson.message);
    part('outcome').className = `notice ${inPerson.is_done ? 'good' : 'bad'}`;
  }
  part('role-choice').hidden = !latest.roles.length;
  draw();
}

/** @returns {Task | 'address' | null} */
function stage() {
  if (progress.needs_address) return 'address';
  if (progress.in_person?.is_open) return progress.in_person.task;
  if (opened || !progress.is_new) return opened;
  return progress.has_session || isPastSignIn ? 'record' : 'sign_in';
}

function draw() {
  const [now, isOpen] = [stage(), Boolean(progress.in_person?.is_open)];
  for (const task of TASKS) {
    part(task).hidden = now !== task;
    part(`${task}-tools`).hidden = isOpen;
    part(`${task}-open`).hidden = !isOpen;
  }
  button('leave-sign_in').textContent = progress.is_new ? 'Skip this' : 'Cancel';
  button('leave-record').hidden = progress.is_new;
  part('stages').hidden = !progress.is_new;
  const at = ['address', ...TASKS].indexOf(now ?? '');
  [...part('stages').children].forEach((each, index) => {
    each.classList.toggle('done', index < at);
    each.ariaCurrent = index === at ? 'step' : null;
  });
}

/** @param {Task | null} task */
function open(task) {
  opened = task;
  say('outcome', null);
  draw();
  if (task) part(task).scrollIntoView({ block: 'nearest' });
  if (task === 'record') input('test-name').focus();
}

for (const task of TASKS) {
  button(`open-${task}`).addEventListener('click', () => open(task));
  button(`leave-${task}`).addEventListener('click', () => {
    isPastSignIn = true;
    open(null);
  });
  button(`close-${task}`).addEventListener('click', () => attempt(() => ask('close-window')));
  part(task).addEventListener('submit', (event) => {
    event.preventDefault();
    open(task);
    const role = /** @type {HTMLSelectElement} */ (part('roles')).value || null;
    attempt(() => ask('open-window', { task, role, name: input('test-name').value }));
  });
}
