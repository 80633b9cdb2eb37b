// The daily board, replays, profiles and the ratings ladder.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { join } from '../../support/client.js';
import { assertVerifies, rankedRun } from '../../support/scenario.js';
import { openHarness, practice } from '../harness.js';
import { clicks, formatted } from '../visitor.js';

const { server, visit, close } = await openHarness();
after(close);

const permissions = ['clipboard-read', 'clipboard-write'];
const clipboard = ({ page }) => page.evaluate(() => navigator.clipboard.readText());
const follow = ({ page }, name) => page.getByRole('link', { name, exact: true }).first().click();

test('a result leads to its replay, which steps, seeks, plays and downloads', async (t) => {
  const ada = await visit(t, { path: practice({ moves: 2 }), permissions });
  await ada.start();
  const opening = await ada.cellLabels();
  const { runId, score } = await ada.finish(clicks);
  await ada.press('Replay');
  await ada.button('Race this ghost').waitFor();
  await ada.page.keyboard.press('Home');
  await ada.sees('Move 0 of 2');
  assert.deepEqual(await ada.cellLabels(), opening);
  await ada.page.keyboard.press('ArrowRight');
  await ada.shows('score', ada.all('moved')[0].state.score);
  await ada.press('Previous move');
  await ada.shows('score', 0);
  await ada.page.getByLabel('4×').check();
  await ada.press('Play');
  await ada.shows('score', score);
  await ada.page.getByLabel('Position').fill('0');
  await ada.shows('score', 0);

  await ada.press('Copy link');
  await ada.sees('Link copied.');
  assert.equal(await clipboard(ada), `${server.url}/replay/${runId}`);
  const [download] = await Promise.all([ada.page.waitForEvent('download'), ada.press('Download')]);
  await assertVerifies(readFileSync(await download.path(), 'utf8'));
  await ada.press('Back');
  await ada.button('Click to play again').waitFor();
});

test('the daily try is confirmed first and shared after, and the next is practice', async (t) => {
  const ada = await visit(t, { path: '#/daily', permissions });
  await ada.press('Play today’s board');
  await ada.press('Not yet');
  assert.equal(ada.sent.some(({ type }) => type === 'play'), false);
  await ada.press('Play today’s board');
  const { ranked, date } = await ada.start(() => ada.press('Start'));
  assert.equal(ranked, true);
  await ada.move();
  const { score } = ada.state;
  await ada.page.goto(`${server.url}/#/daily`);
  await ada.sees('Your game is still on');
  await ada.press('End it');
  await ada.press('End game');
  await ada.sees('You are #1 of 1 player today');
  await ada.press('Share result');
  await ada.sees('Result copied.');
  const lines = [`Gemrace daily ${date}`, `💎 ${formatted(score)} points · #1 of 1`, `${server.url}/#/daily`];
  assert.equal(await clipboard(ada), lines.join('\n'));
  assert.equal((await ada.start(() => ada.press('Practise'))).ranked, false);
});

test('a secret replay, an unknown one and an unknown player each say so', async (t) => {
  const grace = await join(server, { bot: true });
  await grace.play({ mode: 'daily' });
  const { runId } = await grace.ask('resign');
  await grace.close();
  // Chromium logs each 404 as an error, so the server's refusals reach the page without the network.
  const prepare = async (context) => {
    await context.exposeFunction('read', async (path) => {
      const response = await fetch(`${server.url}/${path}`);
      return [await response.text(), { status: response.status }];
    });
    await context.addInitScript(() => {
      window.fetch = async (path) => new Response(...(await window.read(path)));
    });
  };
  const ada = await visit(t, { path: `#/replay/${runId}`, prepare });
  await ada.sees('This replay is still secret');
  for (const [route, words] of [['replay', 'No such replay'], ['profile', 'No such player']]) {
    await ada.page.goto(`${server.url}/#/${route}/nothing`);
    await ada.sees(words);
  }
});

test('the ladder leads to a profile, and a score to its replay and its ghost', async (t) => {
  const duellists = await Promise.all(['Winner', 'Loser'].map((name) => join(server, { name })));
  const { score } = await rankedRun(duellists[0]);
  await Promise.all(duellists.map((client) => client.ask('queue').then(() => client.next('countdown'))));
  await Promise.all(duellists.map((client) => client.next(({ roomCode, state }) => roomCode && state)));
  await duellists[1].move();
  for (const client of [...duellists].reverse()) await client.request('resign');
  const { ratingAfter } = (await duellists[0].next('standings')).places[0];
  await Promise.all(duellists.map((client) => client.close()));

  const ada = await visit(t, { path: '#/leaderboard/all/people/ratings' });
  await ada.sees(`${ratingAfter}?`);
  await follow(ada, 'Winner');
  await ada.page.getByRole('img', { name: new RegExp(`Rating from .* to ${ratingAfter}`) }).waitFor();
  assert.deepEqual(await ada.page.locator('.race-card bdi').allTextContents(), ['Winner', 'Loser']);
  assert.equal(await ada.page.locator('[aria-label=Bests] .record-score').textContent(), formatted(score));
  await ada.press('Back');
  await ada.page.getByLabel('Classic').check();
  await follow(ada, 'Watch Winner’s game');
  await ada.shows('score', score);
  await ada.press('Race this ghost');
  assert.match(ada.page.url(), /#\/ghost\//);
});
