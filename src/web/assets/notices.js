// The answer to what the person last asked for, kept in sight at the foot of the window.

import { button, part, say } from './dom.js';

/** @typedef {{name: string, go: () => void}} Lead the field in which the trouble is mended */

/**
 * @param {string} text
 * @param {Lead} [lead]
 */
export const refuse = (text, lead) => show('bad', text, lead);

/**
 * For what was done, but only in part.
 * @param {string} text
 * @param {Lead} [lead]
 */
export const warn = (text, lead) => show('paused', text, lead);

export function withdraw() {
  part('answer').hidden = true;
  say('refusal', null);
}

/**
 * @param {string} tone
 * @param {string} text
 * @param {Lead} [lead]
 */
function show(tone, text, lead) {
  Object.assign(part('answer'), { hidden: false, className: `notice ${tone}` });
  say('refusal', text);
  say('lead', lead ? `Go to ${lead.name}` : null);
  button('lead').onclick = lead?.go ?? null;
}

button('dismiss').addEventListener('click', withdraw);

// The lists above make room, so that an answer never covers the button that it is about.
new ResizeObserver(() => document.body.style.setProperty('--answers', `${part('answers').offsetHeight}px`)).observe(
  part('answers'),
);
