// What takes the clock's real time to show.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { join } from '../../support/client.js';
import { startRelay } from '../../support/relay.js';
import {
  KNOWN_RUN, assertHas, assertVerifies, clockReaches, leaderboard, replayOf, serverFor,
} from '../../support/scenario.js';

describe('in real time', { concurrency: true }, () => {
  test('ranked runs end after their minute and count, with their players there or away', async (t) => {
    const server = await serverFor(t);
    const [away, idle] = [await join(server), await join(server)];
    for (const client of [away, idle]) {
      await client.play();
      await client.move();
    }
    await away.drop();
    assertHas(await idle.next('over', 90_000), { reason: 'time', score: idle.state.score, saved: true });
    const back = await join(server, { token: away.welcome.token });
    assertHas(await back.next('over'), { reason: 'time', score: away.state.score, leaderboard: 'people' });
    assert.equal((await leaderboard(server)).total, 2);
  });

  test('lag is given back up to 3 s a run', async (t) => {
    const server = await serverFor(t);
    const relay = await startRelay(server, { delayMs: 200 });
    t.after(relay.stop);
    const client = await join(relay);
    await client.play({ ...KNOWN_RUN, rules: { moves: 14, seconds: 0 } });
    while (!client.state.over) {
      await client.move(client.state.hint, { atMs: await clockReaches(client, client.state.readyMs) });
    }
    assert.equal((await client.next('over')).givenBackMs, 3000);
    await assertVerifies(await replayOf(server, client.runId));
  });
});
