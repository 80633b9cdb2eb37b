// Long leaderboards, and which scores are shown as current.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { join } from '../support/client.js';
import { startRelay } from '../support/relay.js';
import { knownRun, leaderboard, serverFor, TEST_MODE } from '../support/scenario.js';
import { eventually } from '../support/wait.js';
import { openHarness } from './harness.js';

const { visit, close } = await openHarness();
after(close);

async function postScore(server, name, moves) {
  const client = await join(server, { name });
  await knownRun(client, moves);
  await client.close();
  return client.welcome;
}

/** The names that can be seen, but for the player's own, which is always in sight. */
const inView = ({ page }) => page.locator('.scores').evaluate((scores) => {
  const { top, bottom } = scores.getBoundingClientRect();
  const shows = (name) => {
    const box = name.getBoundingClientRect();
    return box.bottom > top && box.top < bottom;
  };
  return [...scores.querySelectorAll('tr:not(.mine) bdi')].filter(shows).map((name) => name.textContent);
});

test('a board scrolls to its end, stays right as it moves, and is not live without the server', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const crowd = [];
  while (crowd.length < 150) crowd.push(await postScore(server, `Rival ${crowd.length}`, 1));
  const everyone = async () => (await leaderboard(server, { limit: 200 })).entries.map(({ name }) => name);
  const order = await everyone();
  const { token } = crowd.find(({ player }) => player.name === order[70]);
  const relay = await startRelay(server);
  t.after(() => relay.stop());
  const origins = [{ origin: relay.url, localStorage: [{ name: 'gemrace.token', value: token }] }];
  const storageState = { cookies: [], origins };
  const ada = await visit(t, { at: relay, path: '#/leaderboard', storageState, dropsConnections: true });
  const { page } = ada;
  await ada.sees('Live · 150 players');
  assert.deepEqual((await inView(ada)).slice(0, 3), order.slice(0, 3));

  await ada.press('You');
  await eventually(async () => (await inView(ada)).join().includes(`${order[69]},${order[71]}`));
  await page.getByRole('region', { name: 'Scores' }).press('End');
  await eventually(async () => (await inView(ada)).at(-1) === order.at(-1));
  const link = page.getByRole('link', { name: order.at(-2), exact: true });
  await link.focus();
  await postScore(server, 'Leader', 2);
  await ada.sees('Live · 151 players');
  const [mine, ...rest] = await page.locator('.scores bdi').allTextContents();
  assert.deepEqual([mine, rest], [order[70], (await everyone()).slice(-rest.length)]);
  assert.equal(await link.evaluate((element) => element === document.activeElement), true);

  relay.refuse();
  relay.cut();
  await ada.sees('Out of date · 151 players');
  for (const mode of ['Goals', 'Classic', 'Ratings', 'Classic']) {
    await page.getByLabel(mode).check();
    await ada.sees('This board can’t be had just now');
    assert.equal(await page.locator('.scores bdi').or(page.getByText('151 players')).count(), 0);
  }
  relay.accept();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await ada.sees('Live · 151 players');
  assert.equal((await inView(ada))[0], 'Leader');
});

test('a daily game has only its own day’s scores to beat', async (t) => {
  const dated = await serverFor(t, { args: TEST_MODE });
  const playDay = async (at, name) => {
    const client = await join(dated, { name });
    await client.ask('test_date', { at });
    await client.play({ mode: 'daily' });
    await client.move();
    await client.ask('resign');
    return client;
  };
  await playDay('2030-01-01', 'Yesterday');
  await playDay('2030-01-02', 'Today');
  const viewport = { width: 1280, height: 720 };
  const ada = await visit(t, { at: dated, path: '#/daily', viewport, dropsConnections: true });
  await ada.press('Play today’s board');
  await ada.start(() => ada.press('Start'));
  const rivals = ada.page.locator('.chase bdi');
  await rivals.first().waitFor();
  assert.deepEqual(await rivals.allTextContents(), ['Today']);
  await ada.page.close();
});

test('a profile links only to the runs that are kept', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const { player } = await postScore(server, 'Keeper', 1);
  const racer = { playerId: player.id, house: null, score: 50, ratingBefore: null, ratingAfter: null };
  const places = [
    { ...racer, name: 'Kept', place: 1, runId: player.id },
    { ...racer, name: 'Gone', place: 2, runId: null },
  ];
  const races = [{ game: 'match3', mode: 'classic', rated: false, at: '2030-01-31T12:00:00.000Z', places }];
  const prepare = (context) => context.route('**/api/v1/players/*', async (route) => {
    await route.fulfill({ json: { ...(await (await route.fetch()).json()), races } });
  });
  const path = `#/profile/${player.id}`;
  const { page } = await visit(t, { at: server, path, prepare, dropsConnections: true });
  await page.getByRole('link', { name: 'Watch Kept’s game' }).waitFor();
  assert.equal(await page.getByRole('link', { name: /Gone’s game/ }).count(), 0);
});
