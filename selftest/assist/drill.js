'use strict';
const did = (what) => fetch(`/did?${what}`);
const on = (id, act) => document.getElementById(id)?.addEventListener('click', act);
const unfold = ({ target }) => {
  const region = document.getElementById(target.getAttribute('aria-controls'));
  region.hidden = !region.hidden;
  target.setAttribute('aria-expanded', !region.hidden);
};

on('menu', unfold);
on('group', unfold);
on('terms', () => document.querySelector('dialog').showModal());
on('done', () => document.querySelector('dialog').close());
on('receipt', () => open('/receipt', 'receipt', 'width=900,height=700'));
addEventListener('click', ({ target }) => target.dataset.did && did(target.dataset.did));
addEventListener('change', ({ target }) => target.name && did(`${target.name}=${target.value}`));

const root = document.getElementById('host')?.attachShadow({ mode: 'closed' });
if (root) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const [field, list] = [make('input', { role: 'combobox', readOnly: true }), make('div', { role: 'listbox', hidden: true })];
  const label = make('label', { textContent: 'Money ' });
  for (const [name, colour] of [['Dollar', 'white'], ['Euro', '#cc0008']]) {
    const option = make('div', { role: 'option', textContent: name, style: `background: ${colour}; padding: 12px` });
    option.onclick = () => {
      [field.value, list.hidden] = [name, true];
      did(`money=${name}`);
    };
    list.append(option);
  }
  field.style = 'background: #cc0007; padding: 12px';
  list.style = 'position: absolute; width: 260px';
  field.onclick = () => (list.hidden = false);
  label.append(field);
  root.append(label, list);
}
