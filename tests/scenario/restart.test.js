// What a player was told is saved outlives the server.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { connect, join } from '../support/client.js';
import { crashWhilePlaying } from '../support/crash.js';
import { assertHas, leaderboard, rankedRun, replayOf, serverFor } from '../support/scenario.js';

for (const [end, how] of [['stop', 'a restart'], ['kill', 'kill -9']]) {
  test(`players, names, boards and replays survive ${how}`, async (t) => {
    const first = await serverFor(t);
    for (const moves of [0, 1, 0, 1]) await rankedRun(await join(first), moves);
    await rankedRun(await join(first, { bot: true }));
    const ada = await join(first);
    const { runId, score, rank } = await rankedRun(ada);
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
      assertHas(await rankedRun(client, 0), { best: score, rank, newBest: false });
    }
  });
}

test('kill -9 among busy players loses no result that was called saved', async (t) => {
  await crashWhilePlaying(t, { players: 12, savesBeforeCrash: 100 });
});

test('a stopping server tells its players to reconnect, and frees its port', async (t) => {
  const first = await serverFor(t);
  const [playing, following, silent] = [await join(first), await join(first), await connect(first)];
  await playing.play();
  await following.ask('follow');
  await first.stop();
  for (const client of [playing, following, silent]) assert.ok([1001, 1012].includes(await client.closed()));

  const second = await serverFor(t, { db: first.db, port: first.port });
  const back = await join(second, { token: playing.welcome.token });
  assert.deepEqual(back.welcome.player, playing.welcome.player);
});
