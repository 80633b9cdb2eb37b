// The arcade, and the ways from it that every game shares. No game is named: they are the server's.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { join } from '../../support/client.js';
import { programPath } from '../../support/programs.js';
import { fetched } from '../../support/scenario.js';
import { openHarness } from '../harness.js';

const { server, visit, close } = await openHarness();
after(close);

const { games } = await fetched(server, '/api/v1/games');
const [, ...others] = games;
const PHONE = { width: 360, height: 640 };

const titles = async ({ page }) => {
  await page.locator('.arcade-shelf').waitFor();
  return page.locator('.arcade-card h2').allTextContents();
};
const drawn = ({ page }, screen, { id }) => (
  page.locator(`.${screen}[data-game=${id}] .board-slot > *`).first().waitFor()
);

/** Runs in the page. */
function addStranger() {
  const { parse } = JSON;
  JSON.parse = (...args) => {
    const value = parse(...args);
    if (value?.type === 'games') value.games.push({ ...value.games[0], id: 'later', title: 'Later' });
    return value;
  };
}

test('each game has a tutorial, a level that outlasts a reload, a leaderboard and a replay', async (t) => {
  const ada = await visit(t, { newcomer: true, viewport: PHONE });
  const { page } = ada;
  await ada.follow('Arcade');
  for (const [index, game] of others.entries()) {
    assert.deepEqual(await titles(ada), games.map(({ title }) => title));
    const before = ada.all('started').length;
    for (const key of [...Array(index + 2).fill('ArrowRight'), 'Enter']) await page.keyboard.press(key);
    await ada.press('Skip');
    let level = await ada.nth('started', before + 2);
    const played = ada.all('started').slice(before).map(({ game, mode }) => [game, mode]);
    assert.deepEqual([played, level.level], [[[game.id, 'tutorial'], [game.id, 'campaign']], 1]);

    await page.reload();
    if (game.id === 'blocks') {
      // It pauses as soon as its page is hidden, and only a run that never paused has a place.
      await ada.press('Restart');
      await ada.press('Start a new game');
      level = await ada.nth('started', before + 3);
    }
    await drawn(ada, 'game', game);
    assert.equal((await ada.nth('started', before + 3)).runId, level.runId);
    assert.equal(await page.title(), `${game.title} · Gemrace`);
    const stage = await page.locator('.board-slot').boundingBox();
    assert.ok(stage.height > 0.7 * PHONE.height && stage.y + stage.height <= PHONE.height, game.id);

    await ada.press('Arcade');
    await ada.follow(`Scores: ${game.title}`);
    // A level that was left doesn't rank, but keeps its replay.
    await ada.sees('No scores here yet');
    await page.evaluate((runId) => void (location.hash = `#/replay/${runId}`), level.runId);
    await drawn(ada, 'replay', game);
    await page.goBack();
    await page.getByRole('heading', { name: 'Leaderboard' }).waitFor();
    await ada.press('Back');
  }
});

test('a host changes the game and level, races a house bot, and leaves for the arcade', async (t) => {
  const ada = await visit(t, { path: `#/friends/${others[0].id}` });
  const game = others.at(-1);
  await ada.press('New room');
  assert.equal((await ada.nth('room')).game, others[0].id);
  await ada.page.getByLabel('Game', { exact: true }).selectOption(game.id);
  await ada.sees(`${game.title} · Level 1 · Friendly race`);
  await ada.page.getByLabel('Level', { exact: true }).selectOption('2');
  await ada.press('Add a simple bot');
  await ada.press('Ready');
  const started = await ada.nth('started');
  assert.deepEqual([started.game, started.level], [game.id, 2]);
  await drawn(ada, 'game', game);
  await ada.page.locator('.racer-view > *').first().waitFor();
  await ada.press('Resign');
  await ada.press('Yes, resign');
  await ada.press('Leave');
  assert.equal((await titles(ada)).length, games.length);
});

test('a watcher sees each board of a duel inside its own tile', async (t) => {
  const duels = await Promise.all(others.map(async ({ id }) => {
    const pair = [await join(server), await join(server)];
    for (const player of pair) await player.ask('queue', { game: id });
    return (await pair[0].next('started')).roomCode;
  }));
  for (const code of duels) {
    const ada = await visit(t, { path: `#/room/${code}`, viewport: PHONE });
    await ada.press('Watch');
    await ada.page.locator('.racer-view > *').nth(1).waitFor();
    const parts = ada.page.locator('.racer-view > * > *, .racer-view > * > * > *');
    const strays = await parts.evaluateAll((all) => all.filter((part) => {
      const [inner, tile] = [part, part.closest('.racer')].map((element) => element.getBoundingClientRect());
      return inner.width > 0 && (inner.left < tile.left - 1 || inner.right > tile.right + 1);
    }).length);
    assert.equal(strays, 0);
  }
});

test('the file has the arcade too, with only the ways that need no server', async (t) => {
  const at = { url: pathToFileURL(programPath('.')).href };
  const ada = await visit(t, { at, path: 'gemrace.html#/arcade', newcomer: true });
  const [game] = others;
  assert.deepEqual(await titles(ada), games.map(({ title }) => title));
  const card = ada.page.getByRole('listitem', { name: game.title });
  assert.deepEqual(await card.getByRole('link').allTextContents(), ['Levels', 'Help']);
  await ada.follow(`Levels: ${game.title}`);
  await ada.press('Play');
  await drawn(ada, 'game', game);
});

test('a game that the page cannot draw has a card that says so', async (t) => {
  const ada = await visit(t, { path: '#/arcade', prepare: (context) => context.addInitScript(addStranger) });
  await ada.page.getByRole('listitem', { name: 'Later' }).getByText('can’t draw this game').waitFor();
  assert.equal(await ada.page.getByRole('button', { name: /^Play/ }).count(), games.length);
});
