import assert from 'node:assert/strict';
import { test } from 'node:test';
import { resigningCost } from '../../client/web/play/outcome.js';

test('resigning warns of a loss only while there is one to be had', () => {
  assert.match(resigningCost(true, [null]), /a loss/);
  assert.match(resigningCost(true, ['time']), /a loss/);
  assert.match(resigningCost(true, ['resigned']), /already won/);
  assert.match(resigningCost(false, [null, null]), /placed last/);
  assert.match(resigningCost(false, [null, 'resigned']), /below everyone who plays on/);
});
