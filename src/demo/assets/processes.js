// The process monitor. A row with a counter keeps itself up to date; any other waits for Refresh.
import { ask, whileBusy } from './server.js';

const POLL_MS = 700;

export function wireProcesses() {
  document.getElementById('refresh')?.addEventListener('click', () => whileBusy(() => update('tr')));
  poll();
}

function poll() {
  if (!document.querySelector('tr:has(.counter) [data-status=Running]')) return;
  setTimeout(() => update('tr:has(.counter)').then(poll), POLL_MS);
}

/** @param {string} rowSelector */
async function update(rowSelector) {
  /** @type {{ id: number, status: string, rows: number | null }[]} */
  const processes = await ask('/api/processes');
  for (const { id, status, rows } of processes) {
    const row = document.querySelector(`${rowSelector}[data-process="${id}"]`);
    row?.querySelector('.status')?.setAttribute('data-status', status);
    row?.querySelector('.status')?.replaceChildren(status);
    row?.querySelector('.counter')?.replaceChildren(String(rows));
  }
}
