// Telemetry from the command line, beside a running server.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { runProgram } from '../support/programs.js';
import { assertVerifies, replayOf, serverFor } from '../support/scenario.js';
import { scratchDatabase } from '../support/server.js';

const stats = (...flags) => runProgram('gemrace-server', ['stats', ...flags]);

test('stats counts each level, and exports every event', async (t) => {
  const server = await serverFor(t);
  const ada = await join(server);
  await ada.play({ mode: 'campaign' });
  await ada.ask('resign');
  const { description } = await ada.play({ mode: 'campaign' });
  const won = await ada.finish();
  await assertVerifies(await replayOf(server, won.runId));

  assert.match((await stats('--db', server.db)).stdout, /^match3 +campaign +1 +2 +1 +1 +50%$/m);
  const { stdout } = await stats('--db', server.db, '--jsonl');
  const events = stdout.trim().split('\n').map((line) => JSON.parse(line));
  assert.equal(events.length, 4);
  assert.deepEqual(events.slice().reverse(), (await ada.ask('events')).events);
  const { timestamp, ...last } = events.at(-1);
  assert.equal(new Date(timestamp).toISOString(), timestamp);
  assert.deepEqual(last, {
    eventName: 'Level_Complete', gameId: 'match3', level: 1, score: won.score,
    metadata: {
      mode: 'campaign', runId: won.runId, ranked: true, description, reason: 'won', stars: won.stars,
    },
  });
});

test('stats on a missing database names it, and makes none', async () => {
  const db = scratchDatabase();
  const { code, stderr } = await stats('--db', db);
  assert.equal(code, 1);
  assert.ok(stderr.includes(db), stderr);
  assert.equal(existsSync(db), false);
});
