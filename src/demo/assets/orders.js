// A purchase order's notice, lines and total.

export function wireOrder() {
  const form = document.getElementById('order');
  const body = form?.querySelector('tbody');
  const line = document.getElementById('order-line');
  if (!form || !body || !(line instanceof HTMLTemplateElement)) return;
  const notice = document.getElementById('notice');
  notice?.querySelector('button')?.addEventListener('click', () => notice.remove());
  document.getElementById('add-row')?.addEventListener('click', () => {
    body.append(line.content.cloneNode(true));
    recalculate(form, body);
  });
  document.getElementById('remove-rows')?.addEventListener('click', () => {
    body.querySelectorAll('tr:has(:checked)').forEach((row) => row.remove());
    recalculate(form, body);
  });
  body.addEventListener('input', () => recalculate(form, body));
}

/**
 * @param {HTMLElement} form
 * @param {HTMLTableSectionElement} body
 */
function recalculate(form, body) {
  let total = 0;
  for (const row of body.rows) {
    const fields = [...row.querySelectorAll('input')].filter((field) => field.dataset.name);
    for (const field of fields) field.name = `${field.dataset.name}${row.sectionRowIndex + 1}`;
    const amount = Number(fields[1]?.value) * Number(fields[2]?.value) || 0;
    row.querySelector('.amount')?.replaceChildren(money(amount));
    total += amount;
  }
  form.querySelector('output')?.replaceChildren(money(total));
  form.querySelector('[name="lines"]')?.setAttribute('value', String(body.rows.length));
  form.querySelector('#remove-rows')?.toggleAttribute('disabled', !body.querySelector(':checked'));
}

/** @param {number} amount */
export function money(amount) {
  return amount.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}
