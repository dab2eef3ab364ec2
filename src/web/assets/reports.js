// The latest runs, with a link to each of their reports.

import { arrange, make, part } from './dom.js';
import { ask, attempt } from './server.js';

/**
 * @typedef {object} Run
 * @property {string} id
 * @property {string} when
 * @property {string} result
 * @property {string} tone
 * @property {string} about
 * @property {boolean} complete
 * @property {{title: string, file: string}[]} links
 * @property {string | null} changes
 */

/**
 * A row is kept until its run changes, and so is the "Writing…" on its button.
 * @type {Map<string, HTMLElement>}
 */
let rows = new Map();

/** @param {Run[]} runs */
export function showReports(runs) {
  rows = new Map(runs.map((run) => [JSON.stringify(run), rows.get(JSON.stringify(run)) ?? row(run)]));
  arrange(part('reports'), [...rows.values()]);
  part('no-reports').hidden = runs.length > 0;
}

/** @param {Run} run */
function row({ id, when, result, tone, about, complete, links, changes }) {
  const anchors = [...links, ...(changes ? [{ title: 'Changes', file: changes }] : [])].map(({ title, file }) =>
    Object.assign(make('a', '', title), { href: `reports/${encodeURIComponent(file)}`, target: '_blank' }),
  );
  /** @type {(words: string, meanwhile: string, request: string, isDone: boolean) => HTMLElement} */
  const button = (words, meanwhile, request, isDone) => {
    const made = Object.assign(make('button', '', words), { hidden: isDone });
    made.addEventListener('click', async () => {
      Object.assign(made, { disabled: true, textContent: meanwhile });
      await attempt(() => ask(request, { run: id }));
      Object.assign(made, { disabled: false, textContent: words });
    });
    return made;
  };
  const write = button('Write the evidence', 'Writing…', 'report', complete);
  const compare = button('Find what changed', 'Comparing…', 'changes', !!changes);
  return make(
    'li',
    '',
    make('b', '', when),
    make('span', `badge ${tone}`, result),
    make('small', 'quiet', about),
    make('span', 'links', ...anchors, write, compare),
  );
}
