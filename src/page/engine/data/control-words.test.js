import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CONTROL_WORDS } from './control-words.js';

test('a word counts only when it is whole', () => {
  const texts = ['-- Please select --', 'Bitte wählen', 'Selected lines', 'Pickles'];
  assert.deepEqual(
    texts.map((text) => CONTROL_WORDS.prompt.test(text)),
    [true, true, false, false],
  );
});
