// Forms: sending one, showing what the server refused, and the requisition's total.
import { money } from './orders.js';
import { ask, whileBusy } from './server.js';

export function wireForms() {
  for (const form of document.forms) {
    const { api, confirm: question } = form.dataset;
    if (!api) continue;
    form.addEventListener('submit', (event) => {
      if (event.submitter?.getAttribute('formmethod') === 'dialog') return;
      event.preventDefault();
      if (!question || confirm(question)) whileBusy(() => send(form, api, event.submitter));
    });
    form.addEventListener('input', ({ target }) => {
      if (target instanceof Element) withdrawRefusals(target.closest('.field'));
    });
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {string} api
 * @param {HTMLElement | null} submitter
 */
async function send(form, api, submitter) {
  withdrawRefusals(form);
  const body = new URLSearchParams();
  new FormData(form, submitter).forEach((value, name) => body.set(name, value instanceof File ? value.name : value));
  /** @type {{ location?: string, refusals?: [string, string][] }} */
  const answer = await ask(api, { method: 'POST', body });
  for (const [name, reason] of answer.refusals ?? []) refuse(form.querySelector(`[name="${name}"]`), reason);
  if (!answer.location) return;
  location.assign(answer.location);
  // The page stays busy until the next one replaces it.
  await new Promise(() => {});
}

/**
 * @param {Element | null} control
 * @param {string} reason
 */
function refuse(control, reason) {
  const message = Object.assign(document.createElement('p'), { className: 'field-error', role: 'alert' });
  message.textContent = reason;
  control?.setAttribute('aria-invalid', 'true');
  control?.closest('.field')?.append(message);
}

/** @param {Element | null} within */
function withdrawRefusals(within) {
  within?.querySelectorAll('.field-error').forEach((message) => message.remove());
  within?.querySelectorAll('[aria-invalid]').forEach((control) => control.removeAttribute('aria-invalid'));
}

export function wireTotal() {
  const total = document.getElementById('total');
  const form = total?.closest('form');
  if (!total || !form) return;
  form.addEventListener('change', () => {
    const entries = new FormData(form);
    const [quantity = 0, price = 0] = ['quantity', 'price'].map((name) =>
      Number(String(entries.get(name)).replaceAll(',', '')),
    );
    total.textContent = money(quantity * price || 0);
  });
}
