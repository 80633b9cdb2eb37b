// The ratings ladder and players' profiles.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { join } from '../support/client.js';
import { assertHas, fetched, get, rankedRun, serverFor } from '../support/scenario.js';

const LADDER_PATH = '/api/v1/ratings/match3';

const idOf = (client) => client.welcome.player.id;
const profileOf = (server, client) => fetched(server, `/api/v1/players/${idOf(client)}`);

/** Two new players are paired, and the second resigns. Gives them both, once the result is saved. */
async function duel(server, names, bot = false) {
  const pair = await Promise.all(names.map((name) => join(server, { name, bot })));
  for (const client of pair) await client.ask('queue');
  await Promise.all(pair.map((client) => client.next('started')));
  await pair[1].move();
  for (const client of [...pair].reverse()) await client.ask('resign');
  assertHas(await pair[0].next('standings'), { rated: true, saved: true });
  return pair;
}

describe('ratings and profiles', { concurrency: true }, () => {
  test('a duel is on the ladder and in both profiles, also after kill -9', async (t) => {
    const first = await serverFor(t);
    const [[ada, bob]] = await Promise.all([duel(first, ['Ada', 'Bob']), duel(first, ['Tin', 'Zinc'], true)]);
    await first.kill();
    const server = await serverFor(t, { db: first.db });

    const ladder = await fetched(server, LADDER_PATH);
    assertHas(ladder, { game: 'match3', board: 'people', total: 2, offset: 0 });
    const alike = { deviation: 290, provisional: true, races: 1 };
    assert.deepEqual(ladder.entries, [
      { rank: 1, playerId: idOf(ada), name: 'Ada', rating: 1662, ...alike },
      { rank: 2, playerId: idOf(bob), name: 'Bob', rating: 1338, ...alike },
    ]);
    const names = async (query) => {
      return (await fetched(server, `${LADDER_PATH}?${query}`)).entries.map(({ name }) => name);
    };
    assert.deepEqual(await names('board=bots'), ['Tin', 'Zinc']);
    assert.deepEqual(await names('offset=1'), ['Bob']);
    assert.deepEqual(await names(`limit=1&around=${idOf(bob)}`), ['Bob']);

    const { ratings, races, runs, bests } = await profileOf(server, bob);
    assertHas(ratings[0], { game: 'match3', rating: 1338, ...alike });
    assert.equal(ratings[0].history.at(-1).rating, 1338);
    assertHas(races[0], { game: 'match3', mode: 'classic', rated: true });
    assertHas(races[0].places[0], { name: 'Ada', house: null, runId: ada.runId, ratingAfter: 1662 });
    assertHas(runs[0], { runId: bob.runId, race: true, ranked: false, reason: 'resigned' });
    assert.deepEqual(bests, []);
    assert.deepEqual((await profileOf(server, ada)).races, races);
  });

  test('a profile has the bests and the latest 20 runs, and nothing secret', async (t) => {
    const server = await serverFor(t);
    const ada = await join(server, { name: 'Ada' });
    const best = await rankedRun(ada);
    const runIds = [];
    for (let count = 0; count < 20; count++) runIds.unshift((await rankedRun(ada, 0)).runId);
    const profile = await profileOf(server, ada);
    assertHas(profile, { id: idOf(ada), name: 'Ada', bot: false, house: null, ratings: [], races: [] });
    assert.match(profile.since, /^\d{4}-.*Z$/);
    assert.equal(profile.bests.length, 1);
    assertHas(profile.bests[0], { mode: 'classic', board: 'people', score: best.score, runId: best.runId });
    assert.deepEqual(profile.runs.map(({ runId }) => runId), runIds);
    assert.ok(!JSON.stringify(profile).includes(ada.welcome.token));
  });

  test('a bad parameter gets 400, and what does not exist 404', async (t) => {
    const server = await serverFor(t);
    const queries = ['board=cats', 'limit=0', 'limit=201', 'limit=x', 'offset=-1', 'offset=1e2'];
    const missing = ['ratings', 'ratings/chess', 'ratings/match3/more', 'players/', 'players/nobody',
      'players/%27%22%ff', `players/${'x'.repeat(200)}`];
    const expected = [
      ...queries.map((query) => [`${LADDER_PATH}?${query}`, 400]),
      ...missing.map((path) => [`/api/v1/${path}`, 404]),
    ];
    for (const [path, expectedStatus] of expected) {
      const { status, body } = await get(server, path);
      assert.equal(status, expectedStatus, path);
      assert.match(body.message, /\w/);
    }
  });
});
