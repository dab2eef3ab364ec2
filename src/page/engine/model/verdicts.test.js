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
  ['a red box that misses something after Save', { ...redBox, wording: 'empty' }, saving, 'error'],
  ['a red box that finds nothing', { ...redBox, wording: 'empty' }, { ...saving, isSearch: true }, undefined],
  ['a red box that offers help', { ...redBox, asks: true }, saving, 'error'],
  ['a red box that asks for leave', { ...redBox, asks: true, asksLeave: true, ownChoice: 'action' }, saving, undefined],
  ['a deletion told in red', { ...redBox, isMessage: true, wording: 'success', namesAct: true }, formBack, 'unclear'],
  ['a warning that reads as done', { place: 'dialog', title: 'warning', wording: 'success' }, saving, 'unclear'],
  [
    'a denial with a way on',
    { place: 'dialog', wording: 'denial', namesAct: true, choice: 'action', offersCommit: true },
    saving,
    'unclear',
  ],
  ['a red question', { place: 'dialog', ...redBox, choice: 'action', asks: true }, saving, undefined],
  ['a warning with Yes and No', { place: 'dialog', wording: 'denial', choice: 'answer' }, saving, undefined],
  ['help on a form that came back', { place: 'field', wording: 'rule' }, formBack, undefined],
  ['red help on a form that opens', { place: 'field', tone: 'red', wording: 'rule' }, opening, undefined],
  ['a red amount', { tone: 'red', severity: 'danger', isSentence: false }, formBack, undefined],
  ['two lone red words after Save', { tone: 'red', isSentence: false }, saving, 'unclear'],
  ['a section headed Errors', { place: 'heading', title: 'error' }, opening, undefined],
  ['an empty list', { severity: 'warning', isMessage: true, wording: 'empty' }, alone, undefined],
  ['a success that names failures', { severity: 'success', wording: 'failure', isMixed: true }, saving, 'success'],
];

for (const [kind, signs, occasion, verdict] of KINDS)
  test(kind, () => assert.equal(verdictOn({ place: 'page', isSentence: true, ...signs }, occasion), verdict));
