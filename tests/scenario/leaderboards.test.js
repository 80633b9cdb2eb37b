// The boards over HTTP: who is on them, in what order, and how they are paged.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { join } from '../support/client.js';
import {
  assertHas, knownRun, leaderboard, rankedRun, serverFor, TEST_MODE,
} from '../support/scenario.js';
import { startServer } from '../support/server.js';

const idsOn = async (server, query) => (await leaderboard(server, query)).entries.map((row) => row.playerId);

test('a new board is empty', async (t) => {
  assertHas(await leaderboard(await serverFor(t)), { total: 0, offset: 0, entries: [] });
});

test("a board keeps each player's best run, and the first of equal ones", async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const client = await join(server);
  const runOnBoard = async () => (await leaderboard(server)).entries.map((entry) => entry.runId);
  const first = await knownRun(client);
  assertHas(await knownRun(client), { best: first.score, newBest: false });
  assert.deepEqual(await runOnBoard(), [first.runId]);

  const better = await knownRun(client, 2);
  assertHas(better, { best: better.score, newBest: true, rank: 1 });
  assertHas(await knownRun(client), { score: first.score, best: better.score, newBest: false, rank: 1 });
  assertHas(await knownRun(client, 0), { unranked: 'no_move', best: better.score, rank: null });
  assert.deepEqual(await runOnBoard(), [better.runId]);
});

test('people and declared bots are ranked apart', async (t) => {
  const server = await serverFor(t);
  const [person, bot] = [await join(server), await join(server, { bot: true })];
  assertHas(await rankedRun(bot, 1), { leaderboard: 'bots', rank: 1 });
  assertHas(await rankedRun(person), { leaderboard: 'people', rank: 1 });
  assert.deepEqual(await idsOn(server), [person.welcome.player.id]);
  assert.deepEqual(await idsOn(server, { board: 'bots' }), [bot.welcome.player.id]);
});

test('a run that does not wait for animations counts with the bots, and only that run', async (t) => {
  const server = await serverFor(t);
  const client = await join(server);
  await client.play();
  const hasty = await client.finish();
  assertHas(hasty, { leaderboard: 'bots', best: hasty.score, rank: 1 });
  const patient = await rankedRun(client, 3);
  assertHas(patient, { leaderboard: 'people', best: patient.score, newBest: true });
  assertHas((await leaderboard(server, { board: 'bots' })).entries[0], { runId: hasty.runId });
  assertHas((await leaderboard(server, { board: 'people' })).entries[0], { runId: patient.runId });
});

describe('a board of 25 players, many of them tied', () => {
  const results = [];
  let server;
  let expected;
  let beganMs;
  const rankOf = (score, among) => 1 + among.filter((other) => other.score > score).length;
  const withoutDates = ({ entries }) => entries.map(({ at: _at, ...entry }) => entry);

  before(async () => {
    server = await startServer({ args: TEST_MODE });
    beganMs = Date.now();
    for (let index = 0; index < 25; index++) {
      const client = await join(server);
      const { score, runId, rank } = await knownRun(client, index % 5 === 0 ? 1 : 2 + (index % 2));
      results.push({
        rank,
        playerId: client.welcome.player.id,
        name: client.welcome.player.name,
        score,
        runId,
      });
    }
    expected = results.map((result) => ({ ...result, rank: rankOf(result.score, results) }));
    expected.sort((a, b) => b.score - a.score);
  });
  after(() => server.stop());

  test('is highest first; equal scores share a rank and are listed earliest first', async () => {
    assert.deepEqual(withoutDates(await leaderboard(server, { limit: 200 })), expected);
  });

  test('told each player their rank at the time', () => {
    const ranks = results.map(({ score }, index) => rankOf(score, results.slice(0, index)));
    assert.deepEqual(results.map(({ rank }) => rank), ranks);
  });

  test('dates each entry in UTC', async () => {
    for (const { at } of (await leaderboard(server)).entries) {
      assert.match(at, /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/);
      assert.ok(beganMs - 1000 <= Date.parse(at) && Date.parse(at) <= Date.now() + 1000, at);
    }
  });

  test('gives the top 20 of all time by default', async () => {
    const page = await leaderboard(server);
    assertHas(page, { total: 25, offset: 0 });
    assert.deepEqual(withoutDates(page), expected.slice(0, 20));
  });

  test('has a fresh result under this week and today', async () => {
    const client = await join(server, { bot: true });
    const today = () => new Date().getUTCDate();
    let day;
    let boards;
    // Midnight empties these boards, so a try that crosses it is made again.
    do {
      day = today();
      await rankedRun(client);
      boards = await Promise.all(['week', 'day'].map((period) => idsOn(server, { period, board: 'bots' })));
    } while (day !== today());
    assert.deepEqual(boards, [[client.welcome.player.id], [client.welcome.player.id]]);
  });

  test('keeps ranks across pages, also in the middle of a tie', async () => {
    for (let offset = 0; offset <= 26; offset++) {
      const page = await leaderboard(server, { limit: 3, offset });
      assertHas(page, { total: 25, offset });
      assert.deepEqual(withoutDates(page), expected.slice(offset, offset + 3));
    }
  });

  test('centres a page on a player, as far as the ends allow', async () => {
    for (const [position, { playerId }] of expected.entries()) {
      const page = await leaderboard(server, { around: playerId, limit: 5 });
      const offset = Math.min(Math.max(position - 2, 0), 20);
      assertHas(page, { total: 25, offset });
      assert.deepEqual(withoutDates(page), expected.slice(offset, offset + 5));
    }
  });

  test('has no rows around a player who is not on it', async () => {
    const { player } = (await join(server)).welcome;
    assertHas(await leaderboard(server, { around: player.id }), { total: 25, entries: [] });
  });
});
