// Requests to Clockwork. Their addresses are relative, so each carries the token that is in the page's own.

import { say } from './dom.js';

/**
 * @param {string} what
 * @param {object} [body]
 * @returns {Promise<any>} the answer; a refusal is thrown, in Clockwork's words
 */
export async function ask(what, body = {}) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`api/${what}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * Does what the person asked for, and says so if it was refused.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  say('refusal', null);
  try {
    await work();
  } catch (error) {
    say('refusal', error instanceof Error ? error.message : String(error));
    scrollTo(0, 0);
  }
}
