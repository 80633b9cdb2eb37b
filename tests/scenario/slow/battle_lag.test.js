// Twins battle in real time, one of them through a relay. docs/fairness.md quotes the figures.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { RunClock } from '../../../client/web/net/run-clock.js';
import { join } from '../../support/client.js';
import { linesOn } from '../../support/match3.js';
import { startRelay } from '../../support/relay.js';
import { assertVerifies, replayOf, serverFor } from '../../support/scenario.js';

const ROUND_TRIP_MS = 200;
const THINK_MS = 1500;
// With so many, chance alone moves the share by about one point.
const BATTLES = 2000;
// With more, a busy machine makes the relay add far more than it is meant to.
const AT_ONCE = 400;
const LONGEST_MS = 150000;

const farRoundTripsMs = [];

/** Half the time the longest line, and else any. */
function choose({ board, hint }) {
  const lines = linesOn(board);
  return lines[Math.random() < 0.5 ? 0 : Math.floor(Math.random() * lines.length)]?.move ?? hint ?? '';
}

/** Plays by the page's clock, thinking for 0.5-1.5 times the mean. */
async function playBattle(client, roundTripsMs = []) {
  const clock = new RunClock();
  clock.sync((await client.next('started', LONGEST_MS)).clockMs);
  while (!client.state.over) {
    await sleep(Math.max(0, client.state.readyMs - clock.nowMs()) + THINK_MS * (0.5 + Math.random()));
    const atMs = clock.nowMs();
    const reply = await client.request('move', { move: choose(client.state), atMs });
    if (reply.code === 'no_run') break;
    roundTripsMs.push(clock.nowMs() - atMs);
    if (reply.type === 'moved') clock.sync(reply.clockMs, clock.nowMs() - atMs);
  }
  return client.next('standings', LONGEST_MS);
}

async function battle(server, relay, farHosts) {
  const [near, far] = await Promise.all([join(server), join(relay)]);
  const [host, guest] = farHosts ? [far, near] : [near, far];
  const { code } = await host.ask('create_room', { mode: 'battle' });
  await guest.ask('join_room', { code });
  await Promise.all([near.ask('ready'), far.ask('ready')]);
  const [{ places }] = await Promise.all([playBattle(near), playBattle(far, farRoundTripsMs)]);
  await Promise.all([near.close(), far.close()]);
  const farShare = places[1].place === 1 ? 0.5 : Number(places[0].playerId === far.welcome.player.id);
  return { farShare, runIds: places.map(({ runId }) => runId) };
}

test('through a relay that adds 200 ms, a player wins 45-55% against their twin', async (t) => {
  const server = await serverFor(t);
  const relay = await startRelay(server, { delayMs: ROUND_TRIP_MS / 2 });
  t.after(relay.stop);
  const results = [];
  let begun = 0;
  await Promise.all(Array.from({ length: AT_ONCE }, async (_, lane) => {
    await sleep(20 * lane);
    while (begun < BATTLES) results.push(await battle(server, relay, begun++ % 2 === 0));
  }));
  const percent = (100 * results.reduce((sum, { farShare }) => sum + farShare, 0)) / BATTLES;
  const medianMs = farRoundTripsMs.sort((a, b) => a - b)[farRoundTripsMs.length >> 1];
  const figures = `the far twin won ${percent.toFixed(1)}% of ${BATTLES}, at a median ${medianMs} ms`;
  t.diagnostic(figures);
  assert.ok(percent >= 45 && percent <= 55, figures);
  for (const { runIds } of results.slice(0, 25)) {
    await assertVerifies(...await Promise.all(runIds.map((runId) => replayOf(server, runId))));
  }
});
