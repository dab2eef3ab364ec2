import assert from 'node:assert/strict';
import { test } from 'node:test';
import { asLabel } from './words.js';

test('marks, spacing and the shape of quotes are no part of a label', () => {
  for (const shown of ['* Owner’s  name:', "Owner's\u00a0name (required)", "Owner's\u200b name…"])
    assert.equal(asLabel(shown), "Owner's name", shown);
});
