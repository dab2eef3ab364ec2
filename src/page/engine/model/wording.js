// What a message's words say, in each language of `data/message-words.json`.
//
// A pattern there is a regular expression over lower-case words with one space between them. `~` stands for the rest
// of a word, ` … ` for a few words or none, and `^` for the start of a clause. `page/errors/boxes.rs` reads it too.

import MESSAGE_WORDS from '../data/message-words.json' with { type: 'json' };

/**
 * @typedef {'failure' | 'denial' | 'demand' | 'rule' | 'success' | 'empty'} Wording
 *   A `failure` says that something did not happen, a `denial` that it may not, and a `demand` that a value is wrong.
 *   A `rule`, such as "must be 8 characters long", is as often help.
 * @typedef {keyof typeof MESSAGE_WORDS.English} WordList
 */

const UNSPACED_LANGUAGES = ['Japanese', 'Chinese'];
const UNSPACED_LETTERS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;
const QUOTATIONS = /"[^"]*"|«[^»]*»|「[^」]*」|(?<=^|\s)'[^']*'(?=$|[\s.,:])/g;
const CLAUSE_ENDS = /[.!?;,](?:\s|$)|[。！？；，\n]/;
/** From the worst. @type {Wording[]} */
const WORDINGS = ['failure', 'denial', 'demand', 'rule', 'success', 'empty'];

/** @type {Map<string, RegExp>} */
const compiledLists = new Map();

/**
 * @param {WordList} list
 * @param {string} [before]
 * @param {string} [after]
 */
function listPattern(list, before = '', after = '') {
  const key = list + before + after;
  const known = compiledLists.get(key);
  if (known) return known;
  const languages = Object.entries(MESSAGE_WORDS).map(([language, lists]) => {
    const source = lists[list]
      .replaceAll("'", ' ')
      .replace(/\^/g, '(?<=^ )')
      .replaceAll('~', '[^ ]*')
      .replaceAll(' … ', ' (?:[^ ]+ ){0,6}')
      .replaceAll('…', '.*');
    return UNSPACED_LANGUAGES.includes(language) ? ` ?(?:${source}) ?` : ` (?:${source}) `;
  });
  const pattern = new RegExp(`${before}(?:${languages.join('|')})${after}`, 'g');
  compiledLists.set(key, pattern);
  return pattern;
}

/** @param {string} text */
function spacedWords(text) {
  return ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;
}

/**
 * @param {string} text
 * @param {WordList} list
 */
export function mentions(text, list) {
  return spacedWords(text).search(listPattern(list)) >= 0;
}

/**
 * @param {string} text
 * @param {WordList} list
 */
function isJust(text, list) {
  return spacedWords(text).search(listPattern(list, '^', '$')) >= 0;
}

/**
 * @param {string} clause
 * @returns {Wording | undefined}
 */
function wordingOfClause(clause) {
  const words = spacedWords(clause).replace(listPattern('harmless'), ' ');
  const has = (/** @type {WordList} */ list) => words.search(listPattern(list)) >= 0;
  if (has('failure')) return 'failure';
  if (has('empty')) return 'empty';
  // "Can be deleted" and "already posted" report nothing as done. With "only" or "already" they say why it was not.
  const unhedged = words.replace(listPattern('hedge'), ' ');
  const isLimited = unhedged !== words && has('limit');
  if (has('plain success') && !has('denial') && !isLimited) return 'success';
  if (has('fault')) return 'failure';
  if (has('demand')) return 'demand';
  if (has('denial')) return has('advice') ? 'rule' : 'denial';
  if (has('rule')) return 'rule';
  if (unhedged.search(listPattern('done')) >= 0) return isLimited ? undefined : 'success';
  return isLimited && has('done') ? 'rule' : undefined;
}

/**
 * The worst that a text says. What it quotes, and what the scenario typed, are not the application's own words.
 * @param {string} text
 * @param {string[]} [typed]
 * @returns {{ wording: Wording | undefined, namesAct: boolean, isMixed: boolean }} `isMixed` if it also tells of a success
 */
export function readWording(text, typed = []) {
  const own = typed.reduce((rest, value) => (/\s/.test(value) ? rest.replaceAll(value, ' ') : rest), text);
  const clauses = own.replace(QUOTATIONS, ' ').split(CLAUSE_ENDS);
  const said = clauses.map(wordingOfClause);
  const wording = WORDINGS.find((one) => said.includes(one));
  const namesAct = clauses.some((clause, at) => said[at] === wording && mentions(clause, 'act'));
  return { wording, namesAct, isMixed: wording !== 'success' && said.includes('success') };
}

/**
 * A quick test, which every complaint passes.
 * @param {string} text
 */
export function mightComplain(text) {
  const words = spacedWords(text);
  return /** @type {const} */ (['failure', 'fault', 'denial', 'demand', 'rule', 'hedge', 'errorTitle']).some(
    (list) => words.search(listPattern(list)) >= 0,
  );
}

/**
 * What a message's first line says of it, as in "Validation error" or "Warning: the period ends today".
 * @param {string} line
 * @returns {'error' | 'warning' | 'info' | undefined}
 */
export function severityOfTitle(line) {
  const title = spacedWords(line.split(/[:：!！(]| [-–—] /)[0]);
  if (title.search(listPattern('harmless')) >= 0) return undefined;
  if (title.search(listPattern('errorTitle', '^(?: [^ ]+){0,2}', '(?:\\d+ )?$')) >= 0) return 'error';
  if (isJust(title, 'warningTitle')) return 'warning';
  return isJust(title, 'noteTitle') ? 'info' : undefined;
}

/** @param {string} text */
export function asksQuestion(text) {
  return /[?？](\s|$)/.test(text) || mentions(text, 'question');
}

/**
 * "Delete this order?" asks for leave to go on, and "Need help?" does not.
 * @param {string} text
 */
export function asksLeave(text) {
  const questions = text.match(/[^.!。！?？]+[?？]/g) ?? [];
  return mentions(text, 'question') || questions.some((one) => mentions(one, 'act') || mentions(one, 'commit'));
}

/**
 * More than a name, a state or an amount.
 * @param {string} text
 */
export function isSentence(text) {
  return /\p{L}{2}\S*\s+\S+\s.*\p{L}{2}/su.test(text) || (text.match(UNSPACED_LETTERS)?.length ?? 0) > 4;
}

/**
 * Whether a dialog's buttons leave something to decide. OK, Details and Retry do not.
 * @param {string[]} buttons
 * @returns {'answer' | 'action' | undefined} an `answer` is Yes or No, or OK or Cancel
 */
export function choiceAmong(buttons) {
  const has = (/** @type {WordList} */ list) => buttons.some((button) => isJust(button, list));
  if (has('agree') || (has('decline') && has('acknowledge') && !has('retry'))) return 'answer';
  const isIdle = (/** @type {string} */ button) =>
    /** @type {const} */ (['acknowledge', 'decline', 'aside', 'retry']).some((list) => isJust(button, list));
  return buttons.every(isIdle) ? undefined : 'action';
}
