// What the desktop says when a run or a duel doesn't count as its player expected.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../../support/client.js';
import { skipCountdown } from '../../support/duels.js';
import { serverFor, TEST_MODE } from '../../support/scenario.js';
import { openDesktop } from '../harness.js';

test('a game with no move sets no high score, and says why', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const clock = await join(server);
  const ada = await openDesktop(t, { server });
  for (const label of ['Click to play', 'Skip']) await ada.press(label);
  await ada.sees('Moves: 30');
  await clock.ask('test_advance', { ms: 61_000 });
  await ada.sees('A game with no move isn’t ranked.');
  assert.equal(ada.find('New high score!'), undefined);
});

test('a forfeit, an unrated duel and the queue’s wait are each explained', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const bo = await join(server, { name: 'Bo' });
  const ada = await openDesktop(t, { server });
  for (const label of ['Quick race', 'Skip', 'Classic']) await ada.press(label);
  await bo.ask('queue');
  await skipCountdown(bo);
  await bo.finish();
  await bo.ask('test_advance', { ms: 61_000 });
  await ada.sees(/forfeits, for moving faster than a person can play\.$/);
  await ada.sees('Forfeit');

  for (let duel = 0; duel < 3; duel++) {
    await ada.press('Rematch');
    await bo.ask('ready');
    await skipCountdown(bo);
    await bo.move();
    for (const label of ['Resign', 'Yes, resign']) await ada.press(label);
    await ada.sees('You’ve finished');
    await bo.ask('resign');
    await ada.sees('One side made no move');
  }
  await bo.ask('test_advance', { ms: 20_000 });
  await ada.press('New rival');
  await ada.sees(/^The search starts in \d+ s$/);
  await ada.sees(/^Your rating 1662\?/);
});
