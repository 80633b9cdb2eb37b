// What lag costs and what a lie gains, over whole games in real time. docs/fairness.md quotes the figures.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { RunClock } from '../../../client/web/net/run-clock.js';
import { join } from '../../support/client.js';
import { startRelay } from '../../support/relay.js';
import { assertHas, assertVerifies, replayOf, serverFor } from '../../support/scenario.js';

const ROUND_TRIP_MS = 200;
const ALLOWANCE_PER_MOVE_MS = 300;
const ALLOWANCE_PER_RUN_MS = 3000;
const SEEDS = Array.from({ length: 12 }, (_, index) => index.toString(16).padStart(32, '0'));

const movesIn = (overs) => overs.reduce((total, { moves }) => total + moves, 0);

async function relayFor(t, server, jitterMs = 0) {
  const relay = await startRelay(server, { delayMs: ROUND_TRIP_MS / 2, jitterMs });
  t.after(relay.stop);
  return relay;
}

/**
 * Plays a classic game of hints by the page's clock: it moves `thinkMs` after the board is ready, and says in
 * `atMs` what `claim` makes of that clock. Gives its `over`, its `moves`, and `gainedMs` on real time.
 */
async function playByOwnClock(target, { seed, thinkMs, claim = (clockMs) => clockMs }) {
  const client = await join(target);
  const clock = new RunClock();
  let reply = await client.play({ seed });
  const startedMs = performance.now();
  let gainedMs = 0;
  clock.sync(reply.clockMs);
  while (!client.state.over) {
    await sleep(Math.max(0, client.state.readyMs + thinkMs - clock.nowMs()));
    const [madeAtMs, elapsedMs] = [clock.nowMs(), performance.now() - startedMs];
    reply = await client.request('move', { move: client.state.hint, atMs: claim(madeAtMs) });
    if (reply.type !== 'moved') break;
    clock.sync(reply.clockMs, clock.nowMs() - madeAtMs);
    gainedMs = elapsedMs - reply.atMs;
  }
  if (reply.type === 'error') assert.equal(reply.code, 'no_run');
  return { ...(await client.next('over')), moves: client.state.ply, gainedMs };
}

function playEverySeed(target, manner) {
  return Promise.all(SEEDS.map((seed) => playByOwnClock(target, { seed, ...manner })));
}

describe('through a relay that adds 200 ms', { concurrency: true }, () => {
  for (const thinkMs of [500, 1000, 2000]) {
    test(`a player who thinks for ${thinkMs} ms makes at least 95% of their moves`, async (t) => {
      const server = await serverFor(t);
      const targets = [server, await relayFor(t, server)];
      const games = await Promise.all(targets.map((target) => playEverySeed(target, { thinkMs })));
      const [near, far] = games.map(movesIn);
      const figures = `thinking ${thinkMs} ms: ${far} of ${near} moves, ${((100 * far) / near).toFixed(1)}%`;
      t.diagnostic(figures);
      assert.ok(far >= 0.95 * near, figures);
    });
  }

  test('a player who lies in atMs gains no more than the allowance', async (t) => {
    const server = await serverFor(t);
    const thinkMs = 1000;
    const overs = await playEverySeed(await relayFor(t, server), { thinkMs, claim: () => 0 });
    for (const { runId, givenBackMs, gainedMs } of overs) {
      assert.ok(givenBackMs > 0 && givenBackMs <= ALLOWANCE_PER_RUN_MS, `${givenBackMs} ms given back`);
      assert.ok(gainedMs <= ALLOWANCE_PER_RUN_MS, `the run's clock fell ${gainedMs} ms behind real time`);
      const replay = await replayOf(server, runId);
      assert.ok(replay.moves[0][0] >= thinkMs + ROUND_TRIP_MS - ALLOWANCE_PER_MOVE_MS, `${replay.moves[0]}`);
    }
    await assertVerifies(await replayOf(server, overs[0].runId));
    const most = Math.max(...overs.map(({ givenBackMs }) => givenBackMs));
    t.diagnostic(`lying: ${movesIn(overs)} moves, and at most ${most} ms given back in a game`);
  });

  test("with jitter, a player who moves once the gems settle stays on the people's board", async (t) => {
    const relay = await relayFor(t, await serverFor(t), 150);
    const overs = await Promise.all(SEEDS.map(() => playByOwnClock(relay, { thinkMs: 0 })));
    for (const over of overs) assertHas(over, { ranked: true, leaderboard: 'people' });
  });
});
