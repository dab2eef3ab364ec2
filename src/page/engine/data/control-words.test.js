import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CONTROL_WORDS } from './control-words.js';

test('a word counts only when it is whole', () => {
  for (const [words, yes, no] of [
    [CONTROL_WORDS.search, ['Search: Supplier', 'Go', 'Rechercher', '検索'], ['Goods', 'Findings', 'Research']],
    [CONTROL_WORDS.prompt, ['-- Please select --', 'Bitte wählen'], ['Selected lines', 'Pickles']],
    [CONTROL_WORDS.noMatches, ['No matches found', 'Aucun résultat'], ['No tax', 'North']],
    [CONTROL_WORDS.accept, ['OK', 'Select'], ['Select all', 'Cancel']],
  ]) {
    assert.deepEqual(
      [...yes, ...no].filter((text) => words.test(text)),
      yes,
    );
  }
});
