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
function row({ id, when, result, tone, about, complete, links }) {
  const anchors = links.map(({ title, file }) =>
    Object.assign(make('a', '', title), { href: `reports/${encodeURIComponent(file)}`, target: '_blank' }),
  );
  const write = make('button', '', 'Write the evidence');
  write.hidden = complete;
  write.addEventListener('click', async () => {
    Object.assign(write, { disabled: true, textContent: 'Writing…' });
    await attempt(() => ask('report', { run: id }));
    Object.assign(write, { disabled: false, textContent: 'Write the evidence' });
  });
  return make(
    'li',
    '',
    make('b', '', when),
    make('span', `badge ${tone}`, result),
    make('small', 'quiet', about),
    make('span', 'links', ...anchors, write),
  );
}
