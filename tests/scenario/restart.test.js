// What a player was told is saved outlives the server.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { connect, join } from '../support/client.js';
import { crashWhilePlaying } from '../support/crash.js';
import {
  assertHas, assertVerifies, get, leaderboard, rankedRun, replayOf, serverFor,
} from '../support/scenario.js';

for (const [end, how] of [['stop', 'a restart'], ['kill', 'kill -9']]) {
  test(`players, names, boards and replays survive ${how}`, async (t) => {
    const first = await serverFor(t);
    for (let count = 0; count < 4; count++) await rankedRun(await join(first));
    await rankedRun(await join(first, { bot: true }));
    const ada = await join(first);
    const { runId, score } = await rankedRun(ada);
    const { player } = await ada.ask('rename', { name: 'Åda' });
    const published = (server) => Promise.all([
      leaderboard(server), leaderboard(server, { board: 'bots' }), replayOf(server, runId),
    ]);
    const before = await published(first);
    await first[end]();

    const second = await serverFor(t, { db: first.db });
    assert.deepEqual(await published(second), before);
    assert.equal(await (await connect(second)).refusal('hello', { protocol: 1, name: 'åDA' }), 'name_taken');
    const { token, recoveryCode } = ada.welcome;
    for (const secret of [{ token }, { recoveryCode }]) {
      const client = await join(second, secret);
      assertHas(client.welcome, { player, recoveryCode });
      assertHas(await rankedRun(client, 0), { best: score, newBest: false });
    }
  });
}

test('kill -9 among busy players loses no result that was called saved', async (t) => {
  await crashWhilePlaying(t, { players: 12, savesBeforeCrash: 100 });
});

test('SIGTERM closes with 1012, and the next server goes on with the run, once only', async (t) => {
  const first = await serverFor(t);
  const [playing, following, silent] = [await join(first), await join(first), await connect(first)];
  await playing.play();
  await playing.move();
  await following.ask('follow');
  await first.stop();
  for (const client of [playing, following, silent]) assert.equal(await client.closed(), 1012);

  const { token } = playing.welcome;
  const second = await serverFor(t, { db: first.db, port: first.port });
  const back = await join(second, { token });
  assertHas(await back.next('started'), { runId: playing.runId, resumed: true, state: playing.state });
  await back.move();
  await second.kill();

  const third = await serverFor(t, { db: first.db });
  assert.equal((await join(third, { token })).welcome.runId, null);
});

test('a race goes on after SIGTERM with its seed still secret, and its replays verify', async (t) => {
  const first = await serverFor(t);
  const racers = [await join(first), await join(first)];
  const { code } = await racers[0].ask('create_room', { rules: { moves: 2 } });
  await racers[1].ask('join_room', { code });
  for (const racer of racers) await racer.ask('ready');
  for (const racer of racers) await racer.next('started');
  const { runId } = await racers[0].finish();
  await racers[1].move();
  await first.stop();

  const second = await serverFor(t, { db: first.db });
  assert.equal((await get(second, `/api/v1/runs/${runId}`)).status, 404);
  const back = await join(second, { token: racers[1].welcome.token });
  await back.next('started');
  await back.finish();
  const { places } = await back.next('standings');
  assert.equal(places.length, 2);
  for (const place of places) await assertVerifies(await replayOf(second, place.runId));
});
