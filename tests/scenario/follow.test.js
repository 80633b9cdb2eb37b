// Live leaderboards over the socket.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { KNOWN_RUN, assertHas, leaderboard, rankedRun, serverFor } from '../support/scenario.js';

const pushWith = (total) => (message) => message.type === 'leaderboard' && message.total === total;

async function follower(server, board) {
  const client = await join(server);
  await client.ask('follow', board);
  return client;
}

test('follow replies with the top 20, as the HTTP route does', async (t) => {
  const server = await serverFor(t);
  for (let count = 0; count < 21; count++) await rankedRun(await join(server));
  const client = await join(server);
  assertHas(await client.ask('follow'), {
    type: 'leaderboard', game: 'match3', mode: 'classic', period: 'all', board: 'people', level: null,
    total: 21, entries: (await leaderboard(server)).entries,
  });
  const other = { game: 'match3', mode: 'classic', period: 'week', board: 'bots' };
  assertHas(await client.ask('follow', other), { ...other, total: 0, entries: [] });
});

test('a new score and a new name are pushed, without an id', async (t) => {
  const server = await serverFor(t);
  const [watcher, player] = [await follower(server), await join(server, { name: 'Ada' })];
  const { score } = await rankedRun(player);
  const push = await watcher.next();
  assertHas(push, { type: 'leaderboard', id: undefined, total: 1 });
  assertHas(push.entries[0], { name: 'Ada', score, rank: 1 });
  await player.ask('rename', { name: 'Grace' });
  assertHas((await watcher.next()).entries[0], { name: 'Grace', score });
});

test('a burst is merged to a push a second, and the last state arrives', async (t) => {
  const server = await serverFor(t);
  const watcher = await follower(server);
  const beganMs = performance.now();
  for (let count = 0; count < 15; count++) await rankedRun(await join(server));
  await watcher.next(pushWith(15));
  const pushes = watcher.log.filter((message) => message.id === undefined).length;
  assert.ok(pushes <= 1 + Math.ceil((performance.now() - beganMs) / 1000), `${pushes} pushes`);
});

test('only those who follow the board that changed hear of it', async (t) => {
  const server = await serverFor(t);
  const [stayed, left, moved, gone] = await Promise.all([1, 2, 3, 4].map(() => follower(server)));
  assert.equal((await left.ask('unfollow')).type, 'unfollowed');
  await moved.ask('follow', { board: 'bots' });
  await gone.drop();

  const player = await join(server);
  await player.play(KNOWN_RUN);
  await player.finish();
  await rankedRun(player);
  assert.equal((await stayed.next()).total, 1);
  await rankedRun(await join(server, { bot: true }));
  assertHas(await moved.next(), { board: 'bots', total: 1 });
  for (const client of [stayed, left, moved, player]) assert.deepEqual(await client.drain(), []);
});

test('a refused follow leaves the earlier one in place', async (t) => {
  const server = await serverFor(t);
  const watcher = await follower(server);
  const badBoards = [{ game: 'chess' }, { mode: 'zen' }, { period: 'year' }, { board: 'cats' }, { board: 7 }];
  for (const fields of badBoards) {
    assert.equal(await watcher.refusal('follow', fields), 'bad_request', JSON.stringify(fields));
  }
  await rankedRun(await join(server));
  assertHas(await watcher.next(), { board: 'people', period: 'all', total: 1 });
});
