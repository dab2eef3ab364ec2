import assert from 'node:assert/strict';
import { test } from 'node:test';

import { choiceAmong, mightComplain, readWording, severityOfTitle } from './wording.js';

const SAYINGS = {
  failure: [
    'Your changes could not be saved.',
    'The import was not completed successfully.',
    '1 error prohibited this order from being saved',
    "La commande n'a pas pu être enregistrée.",
    "Impossible d'enregistrer la facture",
    'Der Beleg konnte leider nicht gebucht werden.',
    'No se pudo guardar el pedido.',
    'Não foi possível salvar o pedido.',
    'Non è stato possibile salvare il documento.',
    'De order kon niet worden opgeslagen.',
    '保存に失敗しました。',
    '保存失败',
  ],
  denial: [
    'You cannot delete a posted invoice.',
    'Ce code existe déjà.',
    'Keine Berechtigung',
    '権限がありません',
    '无法删除该记录',
  ],
  demand: [
    'Subject cannot be blank',
    '"Unit" is required.',
    'Ce champ est obligatoire.',
    'Bitte geben Sie einen Namen ein.',
    'Este campo es obligatorio.',
    'Campo obrigatório',
    'Il valore non è valido',
    'Dit veld is verplicht.',
    '名前を入力してください',
    '名称不能为空',
  ],
  rule: [
    'A password must have 12 letters.',
    'An invoice cannot be changed once it is posted.',
    'Enter a date',
    'Only draft invoices can be deleted.',
    'This invoice has already been posted.',
    'Nur Entwürfe können gelöscht werden.',
  ],
  success: [
    '12 lines were imported with 0 errors.',
    'The failed jobs were deleted successfully.',
    'Ticket "Export failed" was created.',
    'The invoice was created and can be sent.',
    'Producto añadido al pedido',
    'Erfolgreich gespeichert',
    'Commande enregistrée, aucune erreur.',
    '保存しました',
    '保存成功',
  ],
  empty: ['No records found.', 'Aucun résultat', 'Keine Einträge vorhanden', '暂无数据'],
  undefined: [
    'This cannot be undone.',
    'Login fails',
    'Fields marked with * are required',
    'Terror at the opera',
    'Errors: 0',
  ],
};

test('each language says what went wrong, and what went well', () => {
  for (const [wording, texts] of Object.entries(SAYINGS))
    for (const text of texts) assert.equal(String(readWording(text).wording), wording, text);
});

test('the quick test misses no complaint', () => {
  for (const text of [SAYINGS.failure, SAYINGS.denial, SAYINGS.demand, SAYINGS.rule].flat())
    assert.ok(mightComplain(text), text);
});

test('what the scenario typed is not what the application says', () => {
  assert.equal(readWording('Export failed today was created', ['Export failed today']).wording, 'success');
});

test('an act counts only in the clause that complains', () => {
  assert.equal(readWording('The check failed. You can still submit.').namesAct, false);
  assert.equal(readWording('The order was not saved.').namesAct, true);
});

test('a title is a word or three', () => {
  for (const title of [
    'Error',
    'Internal Server Error',
    'Error 500',
    'Error: too low',
    'Erreur',
    'Fehler',
    'エラー',
    '系统错误',
  ])
    assert.equal(severityOfTitle(title), 'error', title);
  for (const title of ['Error log', 'No errors', 'Error handling in the ledger'])
    assert.equal(severityOfTitle(title), undefined, title);
  assert.equal(severityOfTitle('Warnung'), 'warning');
});

test('OK, Details and Retry are no choice', () => {
  for (const buttons of [[], ['OK'], ['Close', 'Show details'], ['Retry', 'Cancel'], ['Fermer'], ['确定']])
    assert.equal(choiceAmong(buttons), undefined, buttons.join());
  for (const buttons of [
    ['Yes', 'No'],
    ['OK', 'Cancel'],
    ['Ja', 'Nein'],
  ])
    assert.equal(choiceAmong(buttons), 'answer');
  assert.equal(choiceAmong(['Delete', 'Cancel']), 'action');
});
