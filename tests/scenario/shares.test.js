// Each kind of cost is charged to whoever causes it, who is told which limit they have met.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { get, serverFor } from '../support/scenario.js';

const WITH_LIMITS = { args: [] };
const ROUNDS_MAX = 2000;

/** Repeats an act until it gives a refusal that names the limit. */
async function untilLimited(limit, act) {
  for (let round = 0; round < ROUNDS_MAX; round++) {
    const refusal = [await act()].flat().find((reply) => reply?.message?.includes(`(limit: ${limit})`));
    if (refusal) return refusal;
  }
  return assert.fail(`the limit on ${limit} was not met`);
}

test('messages that are costly to read spend server time, and only their sender is refused', async (t) => {
  const server = await serverFor(t, WITH_LIMITS);
  const [ada, neighbour] = [await join(server), await join(server)];
  const numbers = Array(8000).fill(1);
  const { code } = await untilLimited('server time', () => ada.request('ping', { numbers }));
  assert.equal(code, 'rate_limited');
  await neighbour.ask('ping');
});

test('playbacks spend their own limit, which spares plain replays', async (t) => {
  const server = await serverFor(t, WITH_LIMITS);
  const ada = await join(server);
  await ada.play({ rules: { moves: 400, seconds: 0 } });
  const path = `/api/v1/runs/${(await ada.finish()).runId}`;
  const playback = () => get(server, `${path}/playback`).then((got) => ({ ...got, ...got.body }));
  const flood = () => Promise.all(Array.from({ length: 200 }, playback));
  const { status, headers } = await untilLimited('playbacks', flood);
  assert.equal(status, 429);
  assert.ok(Number(headers['retry-after']) >= 1);
  assert.equal((await get(server, path)).status, 200);
});
