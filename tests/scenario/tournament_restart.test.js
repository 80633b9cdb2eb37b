// An evening outlives its server, and each round counts once.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import {
  assertHas, assertVerifies, commitmentOf, fetched, get, replayOf, serverFor, TEST_MODE,
} from '../support/scenario.js';

const told = (client, step, round) => client.next(
  (message) => message.type === 'tournament' && message.step === step && message.round === round,
);
const returnTo = (server, clients) => Promise.all(
  clients.map(({ welcome }) => join(server, { token: welcome.token })),
);
const pointsOf = async (server, code) => (await fetched(server, `/api/v1/tournaments/${code}`)).entries
  .map(({ name, points, games }) => [name, points, games]);

/** Starts a round in which Ada makes two moves and Bo one; gives Ada's `started`. */
async function playRound([host, ada, bo]) {
  await host.ask('start_tournament');
  await host.ask('test_advance', { ms: 3000 });
  const [started] = await Promise.all([ada.next('started'), bo.next('started')]);
  for (const player of [ada, ada, bo]) await player.move();
  return started;
}

/** An evening in its second round, which Ada has finished. */
async function inSecondRound(t) {
  const server = await serverFor(t, { args: TEST_MODE });
  const clients = [await join(server)];
  for (const name of ['Ada', 'Bo']) clients.push(await join(server, { name, bot: true }));
  const [host, ...players] = clients;
  const { code } = await host.ask('create_tournament', { format: 'rounds', mode: 'blitz', rounds: 2 });
  for (const player of players) await player.ask('join_tournament', { code });
  await playRound(clients);
  await host.ask('end_round');
  await told(host, 'break', 1);
  const started = await playRound(clients);
  await players[0].ask('resign');
  return { server, clients, code, started };
}

test('after SIGTERM a round goes on, and its seed stays secret until it ends', async (t) => {
  const { server, clients, code, started } = await inSecondRound(t);
  await server.stop();

  const next = await serverFor(t, { args: TEST_MODE, db: server.db });
  for (const path of ['', '/review', '/playback']) {
    assert.equal((await get(next, `/api/v1/runs/${started.runId}${path}`)).status, 404);
  }
  const [host, , bo] = await returnTo(next, clients);
  assertHas(await bo.next('started'), { runId: clients[2].runId, resumed: true, round: 2 });
  await bo.move();
  await bo.move();
  await bo.ask('resign');
  const { lastRound, entries } = await told(host, null, 2);
  assert.equal(commitmentOf(lastRound.seed), started.commitment);
  assert.deepEqual(await pointsOf(next, code), [['Ada', 3, 2], ['Bo', 3, 2]]);
  for (const { last } of entries) await assertVerifies(await replayOf(next, last.runId));
});

test('after kill -9 the round in flight is played again, and the one before still counts', async (t) => {
  const { server, clients, code, started } = await inSecondRound(t);
  await server.kill();

  const next = await serverFor(t, { args: TEST_MODE, db: server.db });
  assert.deepEqual(await pointsOf(next, code), [['Ada', 2, 1], ['Bo', 1, 1]]);
  const back = await returnTo(next, clients);
  for (const { welcome } of back) assertHas(welcome, { tournamentCode: code, runId: null });
  const again = await playRound(back);
  assert.equal(again.round, 2);
  assert.notEqual(again.commitment, started.commitment);
  await back[0].ask('end_round');
  await told(back[0], null, 2);
  await next.kill();

  const last = await serverFor(t, { args: TEST_MODE, db: server.db });
  assert.deepEqual(await pointsOf(last, code), [['Ada', 4, 2], ['Bo', 2, 2]]);
});
