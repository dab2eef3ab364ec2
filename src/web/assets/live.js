// The scenarios of the run, and their steps as they happen.

import { arrange, badge, make, part } from './dom.js';
import { ask, attempt } from './server.js';

/**
 * @typedef {{number: number, words: string, state: string, time: string}} Step
 * @typedef {object} Attempt
 * @property {string} name
 * @property {string} state
 * @property {number} done
 * @property {number} total
 * @property {string | null} note
 * @property {string | null} place the file and line of the step that it stopped at
 * @property {string | null} picture of the page when it failed
 * @property {Step[]} steps
 */

const OPEN_BY_ITSELF = ['running', 'waiting', 'paused', 'failed'];

/** @type {Map<string, ReturnType<typeof build>>} */
const cards = new Map();

/** @param {Attempt[]} changed */
export function showAttempts(changed) {
  for (const each of changed) {
    const card = cards.get(each.name) ?? build(each.name);
    cards.set(each.name, card);
    card.show(each);
  }
}

/** @param {string[]} names */
export function orderAttempts(names) {
  arrange(
    part('live'),
    names.flatMap((name) => cards.get(name)?.root ?? []),
  );
  part('no-live').hidden = names.length > 0;
}

/** @param {string} name */
function build(name) {
  const summary = make('summary', '');
  const steps = make('ol', 'steps');
  const details = make('details', '', summary, steps);
  const [words, place] = [make('span', ''), make('code', 'quiet')];
  const thumbnail = Object.assign(make('img', ''), { alt: `The page when ${name} failed` });
  const picture = Object.assign(make('a', 'picture', thumbnail), { target: '_blank' });
  const raise = make('button', '', 'Show its window');
  const note = make('p', '', make('span', 'words', words, place), picture, raise);
  let foldedByHand = false;
  note.role = 'status';
  raise.addEventListener('click', () => attempt(() => ask('show', { scenarios: [name] })));
  summary.addEventListener('click', () => (foldedByHand = true));

  /** @param {Attempt} now */
  function show(now) {
    const progress = Object.assign(make('progress', now.state), {
      max: now.total || 1,
      value: now.done,
      ariaLabel: 'Steps done',
    });
    summary.replaceChildren(
      make('b', '', name),
      badge(now.state),
      progress,
      make('span', 'quiet', now.total ? `${now.done}/${now.total}` : ''),
    );
    steps.replaceChildren(...now.steps.map(line));
    if (!foldedByHand) details.open = OPEN_BY_ITSELF.includes(now.state);
    if (words.textContent !== now.note) words.textContent = now.note;
    place.textContent = now.place;
    picture.hidden = !now.picture;
    const address = `reports/${now.picture?.split('/').map(encodeURIComponent).join('/')}`;
    if (now.picture && picture.getAttribute('href') !== address) picture.href = thumbnail.src = address;
    note.className = `notice ${now.state}`;
    note.hidden = !now.note;
    raise.hidden = now.state !== 'paused';
  }
  return { root: make('div', 'attempt', details, note), show };
}

/** @param {Step} step */
function line({ number, words, state, time }) {
  return make(
    'li',
    '',
    make('span', 'quiet', String(number)),
    make('span', '', words),
    badge(state),
    make('span', 'quiet', time),
  );
}
