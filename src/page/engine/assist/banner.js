// The banner. It is in a closed shadow root of our own world, and answers real input alone.

import { tell } from './messages.js';
import { beginLook, ourElements, tidy, topModal } from '../api/parts.js';
/** @import { View } from './bridge.js' */

const BANNER_STYLE = `
  :host { all: initial !important; position: fixed !important; inset: 0 0 auto !important; margin: 0 auto !important;
    width: min(820px, 100vw - 16px) !important; z-index: 2147483647 !important; display: block !important; }
  :host([data-bottom]) { inset: auto 0 0 !important; }
  :host([data-folded]) { width: fit-content !important; }
  * { box-sizing: border-box; margin: 0; }
  [hidden] { display: none !important; }
  section { font: 14px/1.4 system-ui, sans-serif; color: #e8ecf4; background: #1b2230; direction: ltr; margin: 6px 0;
    border: 1px solid #f2b544; border-radius: 10px; box-shadow: 0 6px 24px #0007; padding: 8px 12px; display: grid; gap: 7px;
    grid-template-columns: minmax(0, 1fr); max-height: 70vh; overflow: auto; overflow-wrap: anywhere; color-scheme: dark; }
  header, footer, .labels { display: flex; gap: 6px; align-items: center; }
  footer, .labels { flex-wrap: wrap; }
  header span { flex: 1; color: #a9b4c9; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
  b { background: #f2b544; color: #1b2230; border-radius: 4px; padding: 1px 7px; font-size: 12px; white-space: nowrap; }
  .body, .notes, .actions { display: grid; gap: 5px; }
  .warning { color: #ffd27a; }
  pre { font: 12.5px/1.45 ui-monospace, monospace; background: #11161f; border-radius: 6px; padding: 5px 9px; white-space: pre-wrap;
    color: #a9b4c9; }
  del, ins { display: block; text-decoration: none; color: #ffb3b3; background: #3a1d22; }
  ins { color: #a5edb9; background: #15331f; }
  .actions { max-height: 130px; overflow: auto; gap: 0; justify-items: start; }
  .labels { max-height: 66px; overflow: auto; }
  button, input { font: inherit; color: inherit; background: #2c3648; border: 1px solid #46536b; border-radius: 6px; padding: 3px 10px; }
  button { cursor: pointer; }
  button:hover { border-color: #f2b544; }
  :focus-visible { outline: 2px solid #8ab4ff; }
  header button, .actions button { background: none; border-color: transparent; padding: 1px 6px; white-space: nowrap; text-align: left; }
  header button { color: #a9b4c9; font-size: 12px; }
  .actions button { white-space: normal; }
  .aside { margin-left: auto; }
  .aside button { background: none; border-color: transparent; padding: 3px 6px; color: #a9b4c9; text-decoration: underline; }
  .aside button:hover { color: #f2b544; }
  .labels b { background: #e8590c; color: #fff; border-radius: 9px; margin-right: 6px; }
  .actions [aria-checked=false] { color: #7d889d; text-decoration: line-through; }
  input { background: #11161f; width: 100%; }
  small { color: #a9b4c9; margin-left: 6px; }
  .primary, [aria-pressed=true] { background: #f2b544; border-color: #f2b544; color: #1b2230; font-weight: 600; }
  [aria-pressed=true] small { color: inherit; font-weight: 400; }`;

/** What each button tells the engine. @type {WeakMap<Element, object>} */
const bannerMessages = new WeakMap();
/** @type {ReturnType<typeof buildBanner> | undefined} */
export let banner;

/**
 * @param {string} tag with a class after a dot
 * @param {(Node | string)[]} children
 */
export function drawn(tag, ...children) {
  const [name, className] = tag.split('.');
  const element = document.createElement(name);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {object} message
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function bannerButton(message, attributes, ...children) {
  const button = drawn('button', ...children);
  for (const [name, value] of Object.entries(attributes)) button.setAttribute(name, value);
  bannerMessages.set(button, message);
  return button;
}

/**
 * An element that no look-up sees, and that the page's styles and scripts cannot reach into.
 * @param {string} style
 */
export function ourLayer(style) {
  const host = Object.assign(document.createElement('div'), { popover: 'manual' });
  ourElements.add(host);
  const root = host.attachShadow({ mode: 'closed' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style);
  root.adoptedStyleSheets = [sheet];
  return { host, root };
}

function buildBanner() {
  const { host, root } = ourLayer(BANNER_STYLE);
  const [header, notes, labels, footer] = ['header', 'div.notes', 'div.labels', 'footer'].map((tag) => drawn(tag));
  const placeholder = 'Or pick its new label: type to filter';
  const filter = Object.assign(document.createElement('input'), { placeholder, ariaLabel: 'Filter the labels' });
  const note = Object.assign(document.createElement('input'), { placeholder: 'A note for the evidence, if you like' });
  const body = drawn('div.body', notes, filter, labels, note, footer);
  root.append(Object.assign(drawn('section', header, body), { role: 'region', ariaLabel: 'Clockwork' }));
  return {
    host,
    root,
    header,
    body,
    notes,
    filter,
    labels,
    note,
    footer,
    listed: /** @type {View['labels']} */ (null),
  };
}

/** @param {View} view */
export function drawBanner(view) {
  banner ??= buildBanner();
  const { host, header, body, notes, note, footer } = banner;
  note.hidden = view.note === null;
  note.value ||= view.note ?? '';
  const pressing = (/** @type {string} */ button, /** @type {string} */ text, primary = false) =>
    bannerButton({ type: 'pressed', button }, primary ? { class: 'primary' } : {}, text);
  const buttons = view.buttons.map(({ id, text }, at) => pressing(id, at ? text : `${text} (F8)`, !at));
  const aside = drawn('div.aside', ...view.aside.map(({ id, text }) => pressing(id, text)));
  host.toggleAttribute('data-bottom', view.isAtBottom);
  host.toggleAttribute('data-folded', view.isFolded);
  body.hidden = view.isFolded;
  header.replaceChildren(
    drawn('b', view.tag),
    drawn('strong', view.title),
    drawn('span', view.isFolded ? '' : view.subtitle),
    pressing('move', view.isAtBottom ? 'Move up' : 'Move down'),
    pressing('fold', view.isFolded ? 'Unfold' : 'Fold'),
  );
  const actions = drawn(
    'div.actions',
    ...view.actions.map(({ text, isTicked }, position) =>
      bannerButton(
        { type: 'ticked', position },
        { role: 'checkbox', 'aria-checked': String(isTicked) },
        `${isTicked ? '☑' : '☐'} ${text}`,
      ),
    ),
  );
  const { change } = view;
  notes.replaceChildren(
    ...view.lines.map((line) => drawn('p', line)),
    ...(view.actions.length ? [actions] : []),
    ...(change
      ? [
          drawn(
            'pre',
            change.place,
            ...change.removed.map((line) => drawn('del', `- ${line}`)),
            ...change.added.map((line) => drawn('ins', `+ ${line}`)),
          ),
        ]
      : []),
    ...view.warnings.map((warning) => drawn('p.warning', warning)),
  );
  footer.replaceChildren(...buttons, ...(view.aside.length ? [aside] : []));
  if (JSON.stringify(banner.listed) !== JSON.stringify(view.labels) || !view.labels) {
    banner.listed = view.labels;
    drawLabels();
  }
  raiseBanner();
  actions.scrollTop = actions.scrollHeight;
}

function drawLabels() {
  if (!banner) return;
  const { filter, labels, listed } = banner;
  labels.hidden = !listed;
  filter.hidden = !listed || !!listed[0]?.rival;
  const buttons = (listed ?? []).flatMap(({ text, detail, isPicked, isEarlier, rival }, position) => {
    if (!`${text} ${detail}`.toLowerCase().includes(tidy(filter.value).toLowerCase())) return [];
    const note = drawn('small', isEarlier ? `${detail}, as repaired earlier` : detail);
    return bannerButton(
      { type: 'picked', position, text },
      { 'aria-pressed': String(isPicked) },
      ...(rival ? [drawn('b', String(rival))] : []),
      text,
      note,
    );
  });
  labels.replaceChildren(...(buttons.length ? buttons : [drawn('small', 'No label is like that.')]));
}

/** A modal dialog makes all outside it inert, so the banner moves into it. */
export function raiseBanner() {
  beginLook();
  const parent = topModal() ?? document.documentElement;
  if (!banner || !parent) return;
  if (banner.host.parentNode !== parent) parent.append(banner.host);
  if (!banner.host.matches(':popover-open')) banner.host.showPopover();
}

/** Of two layers, the one that was shown last is on top. */
export function liftBanner() {
  if (banner?.host.matches(':popover-open')) banner.host.hidePopover();
  raiseBanner();
}

/**
 * Returns whether the event was the banner's. The page never hears those, so its open menu stays open.
 * @param {Event} event
 */
export function handleBannerEvent(event) {
  if (!banner) return false;
  const { root, filter, note } = banner;
  const isPointer = event instanceof MouseEvent && !(event.type === 'click' && event.detail === 0);
  const target = isPointer ? root.elementFromPoint(event.clientX, event.clientY) : root.activeElement;
  if (!target || !root.contains(target)) return false;
  event.stopImmediatePropagation();
  if (event.type === 'mousedown' && target !== filter && target !== note) event.preventDefault();
  if (event.type === 'input' && target === note) tell({ type: 'noted', text: note.value });
  else if (event.type === 'input') drawLabels();
  const message = event.type === 'click' && bannerMessages.get(target.closest('button') ?? target);
  if (message) tell(message);
  return true;
}

export function removeBanner() {
  banner?.host.remove();
  banner = undefined;
}
