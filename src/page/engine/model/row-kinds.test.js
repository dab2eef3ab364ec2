import assert from 'node:assert/strict';
import { test } from 'node:test';
import { kindsOf } from './row-kinds.js';

/**
 * @param {string} line its cells, with bars between them
 * @param {object} [signs]
 */
function row(line, signs = {}) {
  const cells = line.split('|').map((text) => ({ text, also: [], lines: [], isCarried: false }));
  return { cells, texts: cells.map(({ text }) => text).filter(Boolean), ...signs };
}

const DATA = [row('Acme|Desk|5.00'), row('Pinion|Lamp|2.00')];

test('a last row is data, a total or unsure by its words and its looks', () => {
  for (const [last, kind] of /** @type {const} */ ([
    [row('Total Energies|Oil|7.00'), 'data'],
    [row('Acme||7.00'), 'data'],
    [row('Total||7.00'), 'other'],
    [row('Total due||7.00', { isBold: true }), 'other'],
    [row('||7.00', { isMarkedTotal: true }), 'other'],
    [row('Total|All|7.00'), 'unsure'],
    [row('Total due||7.00'), 'unsure'],
    [row('||7.00'), 'unsure'],
    [row('Owed||7.00', { isBold: true }), 'unsure'],
    [row('Acme|Oil|7.00', { isPinned: true }), 'unsure'],
    [row('Load more||'), 'more'],
  ]))
    assert.deepEqual(kindsOf([...DATA, last], true), ['data', 'data', kind], last.texts.join('|'));
});

test('a record that is called Total, or marked like one, is not dropped for a blank cell', () => {
  const others = [row('Acme|Ito|Open'), row('Pinion|Roy|Open')];
  for (const odd of [row('Total||Error'), row('Acme||Error', { isMarkedTotal: true })])
    assert.equal(kindsOf([...others, odd], true)[2], 'unsure');
});

test('a lone message means no rows only if it says so', () => {
  const kindOf = (/** @type {string} */ text) => kindsOf([row(`${text}||`, { isBand: true })], true)[0];
  const messages = ['No data to display.', 'Loading…', 'No search conducted.', 'No connection to the server'];
  assert.deepEqual(messages.map(kindOf), ['other', 'loading', 'unsure', 'unsure']);
  assert.deepEqual(['No response from server', 'No data: the request timed out'].map(kindOf), ['unsure', 'unsure']);
});
