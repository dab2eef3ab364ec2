import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FIT, fitOf, wanting } from './words.js';

test('marks, spacing and the shape of quotes are no part of a label', () => {
  for (const shown of ['* Owner’s  name:', "Owner's\u00a0name (required)", "Owner's\u200b name…"]) {
    assert.equal(fitOf(shown, wanting("Owner's name")), FIT.sameCase, shown);
  }
  assert.equal(fitOf("OWNER'S NAME", wanting("Owner's name")), FIT.otherCase);
});

test('a part of a label fits only when asked for, and only in whole words', () => {
  assert.equal(fitOf('Save and Close', wanting('Save')), FIT.none);
  assert.equal(fitOf('Save and Close', wanting('Save', true)), FIT.partSameCase);
  assert.equal(fitOf('Unsaved', wanting('save', true)), FIT.none);
  assert.equal(fitOf('請求書を保存', wanting('保存', true)), FIT.partSameCase);
});
