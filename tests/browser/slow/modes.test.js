import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { openHarness } from '../harness.js';
import * as modes from '../modes.js';

const { visit, close } = await openHarness();
after(close);

// A goal’s clock and a countdown are only waited for, so the others run beside them.
describe('modes', { concurrency: 2 }, () => {
  test('a goal leads to the next level, and Enter starts again at the first', async (t) => {
    await modes.playGoals(await visit(t, { path: modes.SHORT_GOALS, reducedMotion: 'no-preference' }));
  });

  test('a campaign win leads to the next level', async (t) => {
    await modes.winLevel(await visit(t));
  });

  test('a campaign loss leads to a retry, or to the map', async (t) => {
    await modes.loseAndRetry(await visit(t, { path: modes.HOPELESS }));
  });

  test('a newcomer’s first click opens the tutorial, once', async (t) => {
    await modes.finishTutorial(await visit(t, { newcomer: true }));
  });

  test('a skipped tutorial leads to the game that was asked for', async (t) => {
    await modes.skipTutorial(await visit(t, { newcomer: true }));
  });

  test('a newcomer in a room gets one line, and races on the level that the host picks', async (t) => {
    const ada = await visit(t, { newcomer: true });
    await ada.openRoom();
    await ada.sees('Swap two neighbouring gems');
    await ada.page.getByLabel('Mode').selectOption('Campaign');
    await ada.page.getByLabel('Level', { exact: true }).selectOption('Level 7');
    await ada.sees('Campaign · Level 7');
    await ada.press('Add a simple bot');
    const { mode, state } = await ada.start(() => ada.press('Ready'));
    assert.deepEqual([mode, state.level], ['campaign', 7]);
  });

  test('a ranked daily try has no Restart', async (t) => {
    const ada = await visit(t, { path: '#/daily' });
    await ada.press('Play today’s board');
    await ada.start(() => ada.press('Start'));
    const shown = await Promise.all(['Menu', 'Restart'].map((name) => ada.button(name).isVisible()));
    assert.deepEqual(shown, [true, false]);
  });
});
