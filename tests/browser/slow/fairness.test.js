// What the page says when a run or a duel doesn't count as its player expected.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { join } from '../../support/client.js';
import { skipCountdown } from '../../support/duels.js';
import { serverFor, TEST_MODE } from '../../support/scenario.js';
import { openHarness } from '../harness.js';

const { visit, close } = await openHarness();
after(close);

test('a game with no move sets no high score, and says why', async (t) => {
  const at = await serverFor(t, { args: TEST_MODE });
  const clock = await join(at);
  const ada = await visit(t, { at, dropsConnections: true });
  await ada.start(() => ada.press('Click to play'));
  await clock.ask('test_advance', { ms: 61_000 });
  await ada.sees('A game with no move isn’t ranked.');
  assert.equal(await ada.page.getByText('New high score!').isVisible(), false);
});

test('a forfeit, an unrated duel and the queue’s wait are each explained', async (t) => {
  const at = await serverFor(t, { args: TEST_MODE });
  const bo = await join(at, { name: 'Bo' });
  const ada = await visit(t, { at, path: '#/quick/classic', dropsConnections: true });
  await ada.sees('Your rating 1500?');
  await bo.ask('queue');
  await skipCountdown(bo);
  await bo.finish();
  await bo.ask('test_advance', { ms: 61_000 });
  await ada.sees('Bo forfeits, for moving faster than a person can play.');
  await ada.sees('Forfeit');

  for (let duel = 0; duel < 3; duel++) {
    await ada.press('Rematch');
    await bo.ask('ready');
    await skipCountdown(bo);
    await bo.move();
    await ada.press('Resign');
    await ada.press('Yes, resign');
    await ada.nth('over', duel + 2);
    await bo.ask('resign');
    await ada.sees('One side made no move');
  }
  await ada.press('Rematch');
  await ada.sees(/You can duel again in \d+ s\./);
  await bo.ask('test_advance', { ms: 20_000 });
  await ada.press('New rival');
  await ada.sees(/^The search starts in \d+ s$/);
  await ada.sees(/^Your rating 1662\?/);
});
