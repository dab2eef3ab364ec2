// The list of scenarios, its filter, and which of them are chosen.

import { arrange, input, make, part, say } from './dom.js';

/**
 * @typedef {object} Scenario
 * @property {string} name
 * @property {string | null} ticket
 * @property {string[]} tags
 * @property {string} about
 * @property {string | null} error
 * @property {boolean} runnable
 * @property {string} mark
 */

/** @type {Map<string, {scenario: Scenario, row: HTMLElement, box: HTMLInputElement}>} */
let rows = new Map();
/** Kept for the tab, so that a reload in mid-run loses nothing. */
const ticked = new Set(/** @type {string[]} */ (JSON.parse(sessionStorage.getItem('chosen') ?? '[]')));

const choosable = () => [...rows.values()].filter(({ row, box }) => !row.hidden && !box.disabled);
/** Only what is in sight runs. A tick that the filter hides counts again when its row is back. */
export const chosen = () => choosable().flatMap(({ box, scenario }) => (box.checked ? scenario.name : []));

/** @param {Scenario[]} scenarios */
export function showScenarios(scenarios) {
  rows = new Map(
    scenarios.map((scenario) => {
      const key = JSON.stringify(scenario);
      return [key, rows.get(key) ?? build(scenario)];
    }),
  );
  arrange(
    part('scenarios'),
    [...rows.values()].map(({ row }) => row),
  );
  filter();
}

/** @param {Scenario} scenario */
function build(scenario) {
  const box = make('input', '');
  box.type = 'checkbox';
  box.disabled = !scenario.runnable;
  box.checked = scenario.runnable && ticked.has(scenario.name);
  box.addEventListener('change', announce);
  const tags = scenario.tags.map((tag) => make('span', 'tag', tag));
  if (scenario.ticket) tags.unshift(make('span', 'tag ticket', scenario.ticket));
  const row = make(
    'li',
    '',
    make('label', 'tick', box, scenario.name),
    make('span', `badge ${scenario.runnable ? 'stub' : 'invalid'}`, scenario.mark),
    make('small', scenario.error ? 'bad' : 'quiet', scenario.error ?? scenario.about),
    make('small', 'tags', ...tags),
  );
  return { scenario, row, box };
}

function filter() {
  const wanted = input('filter').value.trim().toLowerCase();
  for (const { scenario, row } of rows.values()) {
    row.hidden = ![scenario.name, scenario.ticket, ...scenario.tags].some((text) =>
      text?.toLowerCase().includes(wanted),
    );
  }
  const none = rows.size
    ? 'No scenario matches the filter.'
    : "There are none yet. Record a test, or put a blueprint in the workspace's blueprints folder.";
  say('no-scenarios', [...rows.values()].some(({ row }) => !row.hidden) ? null : none);
  announce();
}

function showAllTicked() {
  const listed = choosable();
  const count = listed.filter(({ box }) => box.checked).length;
  input('all').checked = count > 0 && count === listed.length;
  input('all').indeterminate = count > 0 && count < listed.length;
}

function announce() {
  for (const { scenario, box } of rows.values()) {
    if (box.checked) ticked.add(scenario.name);
    else if (!box.disabled) ticked.delete(scenario.name);
  }
  sessionStorage.setItem('chosen', JSON.stringify([...ticked]));
  say('chosen', rows.size ? `${chosen().length} of ${rows.size} chosen` : null);
  const unseen = [...rows.values()].filter(({ row, box }) => row.hidden && box.checked).length;
  const some = unseen === 1 ? '1 ticked scenario' : `${unseen} ticked scenarios`;
  say('unseen', unseen ? `The filter hides ${some}, which will not run.` : null);
  showAllTicked();
  dispatchEvent(new Event('chosen'));
}

input('filter').addEventListener('input', filter);
input('all').addEventListener('change', () => {
  for (const { box } of choosable()) box.checked = input('all').checked;
  announce();
});
