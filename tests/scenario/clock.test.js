// The run's clock, which only the server keeps.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { startRelay } from '../support/relay.js';
import {
  KNOWN_RUN, assertHas, assertVerifies, clockReaches, replayOf, serverFor,
} from '../support/scenario.js';

const BACKDATE_MAX_MS = 300;

test("pong has the run's clock, and null with no run", async (t) => {
  const client = await join(await serverFor(t));
  assertHas(await client.ask('ping'), { type: 'pong', clockMs: null });
  const beforeMs = performance.now();
  await client.play(KNOWN_RUN);
  const clockMs = await clockReaches(client, 200);
  assert.ok(Number.isInteger(clockMs) && clockMs <= performance.now() - beforeMs + 2, `${clockMs}`);
  await client.ask('resign');
  assert.equal((await client.ask('ping')).clockMs, null);
});

test('an early move pushes the clock forward to readyMs', async (t) => {
  const client = await join(await serverFor(t));
  await client.play({ ...KNOWN_RUN, rules: { moves: 20, seconds: 0 } });
  for (let count = 0; count < 10; count++) {
    const { readyMs } = client.state;
    const moved = await client.move(client.state.hint, { atMs: 0 });
    assert.ok(readyMs <= moved.atMs && moved.atMs <= moved.clockMs, JSON.stringify(moved));
  }
  assert.ok((await client.ask('ping')).clockMs >= 9 * 500);
});

test('over comes by itself at the deadline, and a later move gets no_run', async (t) => {
  const server = await serverFor(t);
  const client = await join(server);
  const beforeMs = performance.now();
  const { runId, state } = await client.play({ rules: { seconds: 1 } });
  assertHas(await client.next(), {
    type: 'over',
    id: undefined,
    runId,
    reason: 'time',
    score: 0,
    saved: true,
  });
  assert.ok(performance.now() - beforeMs >= 998);
  assert.equal(await client.refusal('move', { move: state.hint, runId, atMs: 999 }), 'no_run');
  const replay = await replayOf(server, runId);
  assertHas(replay, { endMs: 1000, moves: [] });
  await assertVerifies(replay);
});

test('a deadline comes sooner when early moves have pushed the clock', async (t) => {
  const client = await join(await serverFor(t));
  // Longer than a test waits, so this over can only come from a timer that was moved.
  await client.play({ seed: KNOWN_RUN.seed, rules: { moves: 0, seconds: 40, levelPoints: 0 } });
  while (client.state.readyMs < 38_000) await client.move();
  assert.equal(client.state.over, null);
  assertHas(await client.next('over'), { reason: 'time', score: client.state.score });
});

test('a level-up that puts the deadline in the past ends the run, with the move scored', async (t) => {
  const client = await join(await serverFor(t));
  await client.play({ seed: KNOWN_RUN.seed, rules: { levelPoints: 50, levelPenalty: 60 } });
  const { state } = await client.move();
  assertHas(state, { deadlineMs: 0, over: 'time', hint: null });
  assertHas(await client.next(), { type: 'over', reason: 'time', score: state.score, level: state.level });
});

test('deadlines of many runs each reach their own player', async (t) => {
  const server = await serverFor(t);
  await Promise.all(Array.from({ length: 30 }, async (_, index) => {
    const client = await join(server);
    const { runId } = await client.play({ rules: { seconds: 2 - (index % 2) } });
    assertHas(await client.next(), { type: 'over', runId, reason: 'time' });
    assert.deepEqual(await client.drain(), []);
  }));
});

test("a client's atMs cannot put a move in the future or far in the past", async (t) => {
  const client = await join(await serverFor(t));
  await client.play(KNOWN_RUN);
  const clockMs = await clockReaches(client, 2 * BACKDATE_MAX_MS);
  assert.ok((await client.move(client.state.hint, { atMs: 0 })).atMs >= clockMs - BACKDATE_MAX_MS);
  assert.ok((await client.move(client.state.hint, { atMs: 3_000_000 })).atMs < 3_000_000);
});

test('a lagging player gets the lag back, up to 300 ms a move', async (t) => {
  const server = await serverFor(t);
  const relay = await startRelay(server, { delayMs: 200, jitterMs: 20 });
  t.after(relay.stop);
  const client = await join(relay);
  await client.play(KNOWN_RUN);
  await client.move(client.state.hint, { atMs: await clockReaches(client, 500) });
  const over = await client.ask('resign');
  assert.equal(over.givenBackMs, BACKDATE_MAX_MS);
  await assertVerifies(await replayOf(server, over.runId));
});
