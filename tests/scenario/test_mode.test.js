// --test-mode: repeatable seeds, a clock that moves when told, and what keeps it from real play.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused } from '../fixtures/databases.js';
import { join } from '../support/client.js';
import { runProgram } from '../support/programs.js';
import { assertHas, get, leaderboard, serverFor } from '../support/scenario.js';
import { scratchDatabase } from '../support/server.js';

const testServer = (t, options) => serverFor(t, { args: ['--test-mode'], ...options });

async function nextSeed(client) {
  await client.play();
  return (await client.ask('resign')).seed;
}

test('seeds repeat from one start to the next, and when asked to', async (t) => {
  const [ada, bo] = [await join(await testServer(t)), await join(await testServer(t))];
  const seeds = [await nextSeed(ada), await nextSeed(ada)];
  assert.notEqual(seeds[0], seeds[1]);
  assert.deepEqual([await nextSeed(bo), await nextSeed(bo)], seeds);
  await ada.ask('test_seeds', { from: 1 });
  assert.equal(await nextSeed(ada), seeds[1]);
});

test('one advance plays out a countdown and a whole race, each at its own time', async (t) => {
  const ada = await join(await testServer(t));
  await ada.ask('create_room');
  await ada.ask('add_bot');
  await ada.ask('ready');
  await ada.ask('test_advance', { ms: 120_000 });
  assertHas(await ada.next('over'), { reason: 'time', saved: true });
  const { places, saved } = await ada.next('standings');
  assert.equal(saved, true);
  assert.equal(places[0].house, 'medium');
  assert.ok(ada.log.filter(({ type }) => type === 'rival').length > 10);
});

test('past midnight the daily replay unlocks, and yesterday has a winner', async (t) => {
  const server = await testServer(t);
  const ada = await join(server);
  assert.equal((await ada.ask('test_date', { at: '2030-01-31' })).now, '2030-01-31T00:00:00.000Z');
  assert.equal(await ada.refusal('test_date', { at: '2030-02-30' }), 'bad_request');
  await ada.play({ mode: 'daily' });
  await ada.move();
  const { runId } = await ada.ask('resign');
  await nextSeed(ada);
  assert.equal((await get(server, `/api/v1/runs/${runId}`)).status, 404);
  await ada.ask('test_advance', { ms: 86_400_000 });
  assert.equal((await get(server, `/api/v1/runs/${runId}`)).status, 200);
  const daily = await ada.ask('daily');
  assertHas(daily, { date: '2030-02-01', tried: false });
  assert.equal(daily.yesterday.runId, runId);
  assert.equal((await leaderboard(server, { period: 'day' })).total, 0);
});

test('it is off by default, and keeps to loopback and to its own databases', async (t) => {
  const [real, testing] = [await serverFor(t), await testServer(t)];
  const ada = await join(real);
  assert.ok(!ada.welcome.features.includes('test-mode'));
  assert.ok((await join(testing)).welcome.features.includes('test-mode'));
  assert.equal(await ada.refusal('test_advance', { ms: 1 }), 'unknown_type');
  await Promise.all([real.stop(), testing.stop()]);

  await assertRefused(real.db, ['--port', '0', '--db', real.db, '--test-mode'], 'not made with --test-mode');
  await assertRefused(testing.db, ['--port', '0', '--db', testing.db], 'only be served, with --test-mode');
  await testServer(t, { db: testing.db });
  for (const flags of [['--host', '0.0.0.0'], ['--host', '::'], ['--trusted-proxies', '127.0.0.1']]) {
    const args = ['--test-mode', '--port', '0', '--db', scratchDatabase(), ...flags];
    const { code, stderr } = await runProgram('gemrace-server', args);
    assert.equal(code, 2);
    assert.match(stderr, /loopback/);
  }
});

test('--max-rooms holds without rate limits too, and a closed room frees its place', async (t) => {
  const server = await serverFor(t, { args: ['--no-rate-limits', '--max-rooms', '1'] });
  const [ada, bo] = [await join(server), await join(server)];
  await ada.ask('create_room');
  assert.equal(await bo.refusal('create_room'), 'rate_limited');
  await ada.ask('leave');
  await bo.ask('create_room');
});
