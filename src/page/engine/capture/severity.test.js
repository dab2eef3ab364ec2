import assert from 'node:assert/strict';
import { test } from 'node:test';

import { readMarkup } from './severity.js';

const read = (attributes, localName = 'div') =>
  readMarkup({ localName, getAttributeNames: () => Object.keys(attributes), getAttribute: (name) => attributes[name] });

test('no name cancels another', () => {
  assert.equal(read({ class: 'error-message has-icon' }).severity, 'error');
  assert.equal(read({ class: 'alert alert-danger no-print' }).severity, 'danger');
});

test('a severity is read from a class, an id or an attribute', () => {
  for (const attributes of [
    { class: 'errorlist' },
    { class: 'MuiAlert-standardError' },
    { class: 'invalid-feedback' },
    { id: 'errorExplanation' },
    { theme: 'primary error' },
    { 'data-severity': 'error' },
    { error: '' },
  ])
    assert.equal(read(attributes).severity, 'error', JSON.stringify(attributes));
  assert.equal(read({ design: 'Negative' }, 'x-message-strip').severity, 'danger');
  assert.equal(read({ id: 'error-box', class: 'alert-success' }).severity, 'success');
});

test('a name that is about errors, or only paints, marks none', () => {
  for (const name of ['error-boundary', 'no-errors', 'btn-danger', 'invalid:border-red', 'error-count', 'terror'])
    assert.equal(read({ class: name }).severity, undefined, name);
  assert.equal(read({ class: 'text-error' }).severity, 'danger');
  assert.ok(read({ class: 'badge text-bg-danger' }).marks.includes('badge'));
});
