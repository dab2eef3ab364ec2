// What the pages of this suite share. Each button shows one answer, in place of the one before.
const at = (id) => document.getElementById(id);
const show = (html) => (at('answer').innerHTML = html);
const box = (html, buttons = ['OK'], more = '') =>
  show(`<div class="box" ${more}>${html}<p>${buttons.map((text) => `<button onclick="show('')">${text}</button>`).join(' ')}</p></div>`);
const write = (status, address = '/echo') => fetch(`${address}?status=${status}`, { method: 'POST' });

function offer(answers) {
  for (const [textContent, onclick] of Object.entries(answers))
    at('buttons').append(Object.assign(document.createElement('button'), { textContent, onclick, type: 'button' }), ' ');
}
