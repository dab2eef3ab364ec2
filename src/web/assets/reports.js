// The latest runs, with a link to each of their reports.

import { arrange, make, part } from './dom.js';
import { ask, attempt } from './server.js';

/** @typedef {{id: string, when: string, result: string, complete: boolean, links: {title: string, file: string}[]}} Run */

/** @param {Run[]} runs */
export function showReports(runs) {
  arrange(part('reports'), runs.map(row));
  part('no-reports').hidden = runs.length > 0;
}

/** @param {Run} run */
function row({ id, when, result, complete, links }) {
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
  return make('li', '', make('b', '', when, make('small', 'quiet', result)), ...anchors, write);
}
