import assert from 'node:assert/strict';
import { join } from './client.js';
import { assertHas, leaderboard, rankedRun, replayOf, serverFor } from './scenario.js';

/**
 * Has players finish runs as fast as they can, kills the server in the midst of it, and asserts that a new
 * one has every result that was called saved. Gives the database, to crash on again.
 */
export async function crashWhilePlaying(t, { players, savesBeforeCrash, db }) {
  const crashing = await serverFor(t, { db });
  const clients = await Promise.all(Array.from({ length: players }, () => join(crashing)));
  let saves = 0;
  await Promise.allSettled(clients.map(async (client) => {
    while (saves < savesBeforeCrash) {
      await rankedRun(client);
      if (++saves === savesBeforeCrash) await crashing.kill();
    }
  }));
  assert.ok(saves >= savesBeforeCrash, `only ${saves} runs ended`);

  const restarted = await serverFor(t, { db: crashing.db });
  for (const { log, welcome } of clients) {
    const saved = log.filter((message) => message.saved);
    for (const { runId, score, seed } of saved) assertHas(await replayOf(restarted, runId), { score, seed });
    const { entries } = await leaderboard(restarted, { around: welcome.player.id, limit: 1 });
    assert.ok(saved.every(({ score }) => score <= entries[0].score));
  }
  await restarted.stop();
  return crashing.db;
}
