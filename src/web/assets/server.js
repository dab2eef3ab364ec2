// Requests to Clockwork. Their addresses are relative, so each carries the token that is in the page's own.

import { part } from './dom.js';
import { refuse, withdraw } from './notices.js';

/** Clockwork did not answer at all. The page has its own words for that. */
class Closed extends Error {}

/**
 * @param {string} what
 * @param {object} [body]
 * @returns {Promise<any>} the answer; a refusal is thrown, in Clockwork's words
 */
export async function ask(what, body = {}) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`api/${what}`, { method: 'POST', headers, body: JSON.stringify(body) }).catch(
    () => null,
  );
  // A later launch may be on the same port, and does not know this page's token.
  if (!response || response.status === 403) {
    part('offline').hidden = false;
    throw new Closed();
  }
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * The words of a refusal. Anything else is thrown on.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof Closed || !(error instanceof Error)) throw error;
  return error.message;
}

/**
 * Does what the person asked for. A refusal stays until they ask for something else, or dismiss it.
 * @param {() => Promise<unknown>} work
 */
export function attempt(work) {
  withdraw();
  return inBackground(work);
}

/**
 * Work that nobody asked for, which leaves an earlier refusal where it is.
 * @param {() => Promise<unknown>} work
 */
export async function inBackground(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Closed)) refuse(reasonOf(error));
  }
}
