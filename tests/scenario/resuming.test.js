// Coming back after a lost connection.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { join } from '../support/client.js';
import { startRelay } from '../support/relay.js';
import { KNOWN_RUN, assertHas, get, serverFor } from '../support/scenario.js';
import { eventually } from '../support/wait.js';

const rejoin = (target, client) => join(target, { token: client.welcome.token });
const untilStored = (server, runId) => {
  return eventually(async () => (await get(server, `/api/v1/runs/${runId}`)).status === 200);
};

for (const leave of ['close', 'drop']) {
  test(`a run resumes after a ${leave}, its clock having run on`, async (t) => {
    const server = await serverFor(t);
    const before = await join(server);
    const { id: _id, ...started } = await before.play();
    const { state, clockMs } = await before.move();
    await before[leave]();
    await sleep(110);

    const after = await rejoin(server, before);
    assert.equal(after.welcome.runId, started.runId);
    const resumed = await after.next();
    assert.deepEqual(resumed, { ...started, resumed: true, state, clockMs: resumed.clockMs });
    assert.ok(resumed.clockMs >= clockMs + 100);
    assert.equal(await after.refusal('play'), 'busy');
    assertHas(await after.finish(), { runId: started.runId, ranked: true, saved: true });
  });
}

test('the run goes with a takeover, and the older connection sees no more of it', async (t) => {
  const server = await serverFor(t);
  const older = await join(server);
  const { runId } = await older.play(KNOWN_RUN);
  const newer = await join(server, { recoveryCode: older.welcome.recoveryCode });
  assertHas(await newer.next(), { type: 'started', runId, resumed: true });
  assert.equal(await older.closed(), 4001);
  assert.equal((await newer.finish()).reason, 'moves');
  assert.deepEqual(older.log.map((message) => message.type), ['welcome', 'started', 'error']);
});

test('an over that came while the player was away follows welcome', async (t) => {
  const server = await serverFor(t);
  const before = await join(server);
  const { runId } = await before.play({ rules: { seconds: 1 } });
  await before.drop();
  await untilStored(server, runId);

  const after = await rejoin(server, before);
  assert.equal(after.welcome.runId, null);
  assertHas(await after.next(), { type: 'over', id: undefined, runId, reason: 'time', saved: true });
  assert.equal((await after.play()).resumed, false);
});

test('an over that was sent into a dead connection is sent again', async (t) => {
  const server = await serverFor(t);
  const relay = await startRelay(server);
  t.after(relay.stop);
  const before = await join(relay);
  const { runId } = await before.play({ rules: { seconds: 2 } });
  relay.delay(600_000);
  await untilStored(server, runId);
  relay.cut();

  const after = await rejoin(server, before);
  assertHas(await after.next(), { type: 'over', runId, reason: 'time', saved: true });
});

test("an earlier run's over does not follow the started of a resumed one", async (t) => {
  const server = await serverFor(t);
  const before = await join(server);
  await before.play(KNOWN_RUN);
  await before.finish();
  const { runId } = await before.play(KNOWN_RUN);
  await before.drop();
  const after = await rejoin(server, before);
  assertHas((await after.drain()).at(-1), { type: 'started', runId, resumed: true });
});

test('a game cut off at every move and resent scores as an unbroken one', async (t) => {
  const server = await serverFor(t);
  const relay = await startRelay(server, { delayMs: 2, jitterMs: 8 });
  t.after(relay.stop);
  const run = { ...KNOWN_RUN, rules: { moves: 13, seconds: 0 } };
  const steady = await join(server);
  await steady.play(run);

  let client = await join(relay);
  await client.play(run);
  for (let ply = 0; ply < 12; ply++) {
    const move = { move: client.state.hint, runId: client.runId, ply };
    client.send({ type: 'move', ...move });
    await sleep(ply * 2);
    relay.cut();
    client = await rejoin(relay, client);
    await client.next('started');
    const reply = await client.request('move', move);
    assert.match(reply.code ?? reply.type, /^(moved|stale)$/);
  }
  assert.equal((await client.finish()).score, (await steady.finish()).score);
});
