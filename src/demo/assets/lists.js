// Drop-downs, and lists of values that ask the server once the typing has paused.
import { ask } from './server.js';

const TYPING_PAUSE_MS = 300;

export function wireLists() {
  for (const field of document.querySelectorAll('[role=combobox]')) {
    const list = document.getElementById(field.getAttribute('aria-controls') ?? '');
    if (field instanceof HTMLElement && list) wireList(field, list);
  }
}

/**
 * @param {HTMLElement} field
 * @param {HTMLElement} list
 */
function wireList(field, list) {
  /** @param {boolean} isOpen */
  const show = (isOpen) => {
    list.hidden = !isOpen;
    field.ariaExpanded = String(isOpen);
  };
  /** @param {Element | null} option */
  const pick = (option) => {
    if (!option) return;
    const text = option.firstChild?.textContent ?? '';
    if (field instanceof HTMLInputElement) field.value = text;
    else field.textContent = text;
    show(false);
  };

  // Keeps the focus in the field, whose blur would close the list before the click.
  list.addEventListener('mousedown', (event) => event.preventDefault());
  list.addEventListener('click', ({ target }) =>
    pick(target instanceof Element ? target.closest('[role=option]') : null),
  );
  field.addEventListener('blur', () => show(false));
  field.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') show(false);
    else if (event.key === 'Enter' && !list.hidden) pick(list.querySelector('[aria-selected=true]'));
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      show(list.childElementCount > 0);
      moveHighlight(list, event.key === 'ArrowDown' ? 1 : -1);
    } else return;
    event.preventDefault();
  });
  if (field instanceof HTMLInputElement) wireSuggestions(field, list, show);
  else field.addEventListener('click', () => show(Boolean(list.hidden)));
}

/**
 * @param {HTMLElement} list
 * @param {number} by
 */
function moveHighlight(list, by) {
  const options = [...list.querySelectorAll('[role=option]')];
  const current = options.findIndex((option) => option.ariaSelected === 'true');
  const next = Math.min(Math.max(current + by, 0), options.length - 1);
  options.forEach((option, index) => (option.ariaSelected = String(index === next)));
}

/**
 * @param {HTMLInputElement} field
 * @param {HTMLElement} list
 * @param {(isOpen: boolean) => void} show
 */
function wireSuggestions(field, list, show) {
  let timer = 0;
  const suggest = async () => {
    const typed = field.value;
    if (!typed || document.activeElement !== field) return;
    list.replaceChildren(remark('Searching…'));
    show(true);
    /** @type {{ name: string, number: string }[]} */
    const found = await ask(`${field.dataset.suggests}?search=${encodeURIComponent(typed)}`);
    if (field.value !== typed) return;
    list.replaceChildren(...found.map(({ name, number }) => option([name, number])));
    if (found.length === 0) list.append(remark('No matches'));
  };
  field.addEventListener('input', () => {
    show(false);
    clearTimeout(timer);
    timer = window.setTimeout(suggest, TYPING_PAUSE_MS);
  });
}

/** @param {string} textContent */
function remark(textContent) {
  return Object.assign(document.createElement('li'), { role: 'presentation', textContent });
}

/** @param {string[]} cells */
function option(cells) {
  const row = Object.assign(document.createElement('li'), { role: 'option' });
  row.append(...cells.map((textContent) => Object.assign(document.createElement('span'), { textContent })));
  return row;
}
