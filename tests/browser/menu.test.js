// The menu's way to Blitz.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openHarness } from './harness.js';

const { visit, close } = await openHarness();
after(close);

test('a first Blitz follows the tutorial and its lesson, and the second starts at once', async (t) => {
  const ada = await visit(t, { newcomer: true });
  const blitz = () => ada.press('Blitz One hot minute');
  for (const action of [blitz, () => ada.press('Skip'), () => ada.press('Skip')]) await ada.start(action);
  await ada.press('Menu');
  await ada.start(blitz);
  const played = ada.all('started').map(({ mode, ranked }) => [mode, ranked]);
  assert.deepEqual(played, [['tutorial', false], ['blitz-lesson', false], ['blitz', true], ['blitz', true]]);
});
