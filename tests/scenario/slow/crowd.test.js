// A restart with 10,000 runs in progress. It reports how long that takes, and asserts only that none is lost.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../../support/client.js';
import { serverFor } from '../../support/scenario.js';

const PLAYERS = 10_000;
const AT_ONCE = 250;

async function crowd(arrive) {
  const all = [];
  while (all.length < PLAYERS) {
    all.push(...await Promise.all(Array.from({ length: AT_ONCE }, (_, index) => arrive(all.length + index))));
  }
  return all;
}

async function timed(t, what, action) {
  const beganMs = performance.now();
  const result = await action();
  t.diagnostic(`${what} took ${Math.round(performance.now() - beganMs)} ms`);
  return result;
}

test('10,000 runs all go on from the same board after a restart', async (t) => {
  const first = await serverFor(t);
  const players = await crowd(async () => {
    const player = await join(first);
    await player.play({ rules: { seconds: 3600 } });
    for (let move = 0; move < 3; move++) await player.move();
    return player;
  });
  await timed(t, 'stopping', () => first.stop());
  for (const player of players) assert.equal(await player.closed(), 1012);

  const second = await timed(t, 'starting', () => serverFor(t, { db: first.db }));
  await crowd(async (index) => {
    const back = await join(second, { token: players[index].welcome.token });
    assert.deepEqual((await back.next('started')).state, players[index].state);
    await back.close();
  });
});
