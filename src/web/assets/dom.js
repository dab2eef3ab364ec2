// Builds the page's elements. Text only ever goes in as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

export const part = (/** @type {string} */ id) => find(id, HTMLElement);
export const input = (/** @type {string} */ id) => find(id, HTMLInputElement);
export const button = (/** @type {string} */ id) => find(id, HTMLButtonElement);

/**
 * Shows a text, or hides its place when there is none. The same text is not set twice, or it would be read out again.
 * @param {string} id
 * @param {string | null} text
 */
export function say(id, text) {
  const element = part(id);
  element.hidden = !text;
  if (element.textContent !== (text ?? '')) element.textContent = text;
}

/** @param {string} state */
export const badge = (state) => make('span', `badge ${state}`, state);

/**
 * Makes these the children, leaving in place those that already are, so that the keyboard keeps its place.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function arrange(parent, children) {
  const kept = new Set(/** @type {Element[]} */ (children));
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
