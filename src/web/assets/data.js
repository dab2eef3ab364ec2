// The values that the chosen scenarios need.

import { arrange, make, part, say } from './dom.js';
import { refuse, warn } from './notices.js';
import { chosen } from './scenarios.js';
import { ask, attempt, reasonOf } from './server.js';

/**
 * @typedef {{name: string, value: string, help: string, stub: boolean, problem: string | null, users: string[]}} Value
 * @typedef {{name: string, file: string, values: Value[], secrets: string[]}} Profile
 */

/**
 * What was typed and is not saved yet, by its field's id. It outlives a change in the choice of scenarios.
 * @type {Map<string, {value: string, refusal?: string}>}
 */
const typed = new Map();
/**
 * The fields that are shown, in their order. Each is kept while it is, so that typing in it is never disturbed.
 * @type {Map<string, ReturnType<typeof buildField>>}
 */
let fields = new Map();
/** @type {Map<string, HTMLElement>} */
const headings = new Map();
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
  const before = fields;
  fields = new Map();
  const rows = profiles.flatMap((profile) => [
    heading(profile),
    ...profile.values.map((value) => {
      const id = `${encodeURIComponent(profile.name)}/${encodeURIComponent(value.name)}`;
      const field = before.get(id) ?? buildField(id, profile.name, value);
      fields.set(id, field);
      field.show(value);
      return field.root;
    }),
  ]);
  arrange(part('profiles'), rows);
  if (typed.size || part('saved').textContent !== 'Saved') showUnsaved();
}

/**
 * Saves each shown value by itself, so that one which is refused holds back no other.
 * @returns {Promise<{unsaved: string[], refusals: string[], warnings: string[]}>} `unsaved` names scenarios
 */
export async function saveData() {
  const [unsaved, refusals, warnings] = /** @type {string[][]} */ ([[], [], []]);
  const changed = [...fields].filter(([id]) => typed.has(id));
  for (const [id, field] of changed) {
    const change = typed.get(id);
    if (!change) continue;
    try {
      const warning = await ask('save', {
        changes: [{ profile: field.profile, name: field.name, value: change.value }],
      });
      if (warning && !warnings.includes(warning)) warnings.push(warning);
      if (typed.get(id) === change) typed.delete(id);
    } catch (error) {
      change.refusal = reasonOf(error);
      refusals.push(change.refusal);
      unsaved.push(...field.users());
    }
  }
  if (changed.length) {
    await showData();
    if (!refusals.length && !hasUnsaved()) say('saved', 'Saved');
  }
  return { unsaved, refusals, warnings };
}

/** The first field that keeps a chosen scenario from running, or whose value was refused. */
export function fieldToMend() {
  const all = [...fields];
  return (all.find(([id]) => typed.get(id)?.refusal) ?? all.find(([, field]) => field.needsMending()))?.[1];
}

const hasUnsaved = () => [...fields.keys()].some((id) => typed.has(id));
const showUnsaved = () => say('saved', hasUnsaved() ? 'Changes to save' : null);

/** @param {Profile} profile */
function heading({ file, secrets }) {
  const note = secrets.length ? `Secrets are not shown. Change ${secrets.join(', ')} in the file.` : '';
  const element =
    headings.get(file + note) ?? make('div', 'profile', make('h3', '', file), make('small', 'quiet', note));
  headings.set(file + note, element);
  return element;
}

/**
 * @param {string} id
 * @param {string} profile
 * @param {Value} saved
 */
function buildField(id, profile, saved) {
  const { name } = saved;
  const box = saved.value.includes('\n') ? make('textarea', '') : Object.assign(make('input', ''), { type: 'text' });
  const [badge, undo] = [make('span', 'badge', ''), Object.assign(make('button', 'link', 'Undo'), { type: 'button' })];
  const help = Object.assign(make('small', 'quiet'), { id: `${id}/help` });
  const problem = Object.assign(make('small', 'bad'), { id: `${id}/problem` });
  const root = make(
    'div',
    '',
    Object.assign(make('label', '', name), { htmlFor: id }),
    badge,
    undo,
    help,
    box,
    problem,
  );
  Object.assign(box, { id, spellcheck: false });
  box.setAttribute('aria-describedby', `${help.id} ${problem.id}`);

  /** @param {Value} now */
  function show(now) {
    saved = now;
    const change = typed.get(id);
    const trouble = change ? change.refusal : saved.problem;
    const isEmpty = saved.stub && !change;
    // A stub's words only say what is wanted, so nobody has to delete them first.
    const value = change?.value ?? (saved.stub ? '' : saved.value);
    if (box.value !== value) box.value = value;
    Object.assign(box, { placeholder: saved.stub ? saved.value : '', ariaInvalid: String(Boolean(trouble)) });
    box.ariaRequired = String(saved.stub);
    root.className = `field ${trouble ? 'bad' : isEmpty ? 'stub' : ''}`;
    badge.textContent = isEmpty ? 'fill this in' : '';
    help.textContent = saved.help;
    problem.textContent = trouble ?? '';
    undo.hidden = !change;
  }

  /** @param {string | null} value none takes back what was typed */
  function type(value) {
    if (value === null || value === (saved.stub ? '' : saved.value)) typed.delete(id);
    else typed.set(id, { value });
    show(saved);
    showUnsaved();
  }

  function go() {
    box.focus({ preventScroll: true });
    root.scrollIntoView({ block: 'center' });
  }

  box.addEventListener('input', () => type(box.value));
  undo.addEventListener('click', () =>
    attempt(async () => {
      type(null);
      box.focus();
    }),
  );
  const needsMending = () => saved.stub || Boolean(saved.problem);
  return { root, profile, name, show, go, needsMending, users: () => saved.users };
}

part('data').addEventListener('submit', (event) => {
  event.preventDefault();
  attempt(async () => {
    const { refusals, warnings } = await saveData();
    if (refusals.length) refuse([...refusals, ...warnings].join('\n'), fieldToMend());
    else if (warnings.length) warn(`Saved. ${warnings.join('\n')}`);
  });
});
addEventListener('beforeunload', (event) => {
  if (typed.size) event.preventDefault();
});
