import assert from 'node:assert/strict';
import { test } from 'node:test';

import { verdictOn } from './verdicts.js';

const alone = { isAlone: true, isPress: true };
const saving = { isAlone: true, isPress: true, isCommit: true };
const opening = { isPress: true };
const formBack = { isPress: true, isCommit: true, isFormBack: true, wasSent: true };
const redBox = { tone: 'red', isBoxed: true };

/** What it is, its signs, its occasion and its verdict. */
const KINDS = [
  ['a red box over a form that came back', { ...redBox }, formBack, 'error'],
  ['a red note by a field that came back', { place: 'field', tone: 'red', wording: 'demand' }, formBack, 'error'],
  ['a dialog that only refuses', { place: 'dialog', severity: 'warning', wording: 'failure' }, alone, 'error'],
  ['a plain toast of a failure', { place: 'toast', wording: 'failure' }, alone, 'error'],
  ['a warning that nothing was saved', { severity: 'warning', wording: 'failure', namesAct: true }, alone, 'error'],
  ['any doubt after a failed request', { place: 'dialog' }, { ...saving, hasFailed: true }, 'error'],
  ['a dialog that states a fact', { place: 'dialog' }, saving, 'unclear'],
  ['a red banner on a record', { ...redBox, isMessage: true, wording: 'denial' }, opening, 'unclear'],
  ['a count of successes and failures', { isAnnounced: true, wording: 'failure', isMixed: true }, alone, 'unclear'],
  ['a warning about something else', { severity: 'warning', wording: 'failure' }, saving, 'warning'],
  ['a red question', { place: 'dialog', ...redBox, choice: 'action', asks: true }, saving, undefined],
  ['a warning with Yes and No', { place: 'dialog', wording: 'denial', choice: 'answer' }, saving, undefined],
  ['help on a form that came back', { place: 'field', wording: 'rule' }, formBack, undefined],
  ['red help on a form that opens', { place: 'field', tone: 'red', wording: 'rule' }, opening, undefined],
  ['a red amount', { tone: 'red', severity: 'danger', isSentence: false }, saving, undefined],
  ['a section headed Errors', { place: 'heading', title: 'error' }, opening, undefined],
  ['an empty list', { severity: 'warning', isMessage: true, wording: 'empty' }, alone, undefined],
  ['a success that names failures', { severity: 'success', wording: 'failure', isMixed: true }, saving, 'success'],
];

for (const [kind, signs, occasion, verdict] of KINDS)
  test(kind, () => assert.equal(verdictOn({ place: 'page', isSentence: true, ...signs }, occasion), verdict));
