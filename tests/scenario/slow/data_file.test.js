// The data file of a player with a very long history, and its limits.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { query } from '../../fixtures/databases.js';
import { getAs, openAs } from '../../support/bearer.js';
import { join } from '../../support/client.js';
import { runProgram } from '../../support/programs.js';
import { serverFor } from '../../support/scenario.js';
import { eventually } from '../../support/wait.js';

const RUNS = 20_000;

async function veteranOf(server) {
  const ada = await join(server, { name: 'Ada' });
  await ada.play();
  await ada.finish();
  query(server.db, `WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ${RUNS})
    INSERT INTO runs (public_id, player, game, mode, level, ranked, bots, score, reason, ended_at_ms, replay)
    SELECT 'r' || i, player, game, mode, level, 0, 0, i, reason, ended_at_ms, replay FROM n, runs`);
  return ada.welcome.token;
}

test('20,000 runs come whole, while others are answered', async (t) => {
  const server = await serverFor(t, { args: [] });
  const token = await veteranOf(server);
  const bo = await join(server);
  const beganMs = performance.now();
  let madeMs = null;
  const made = openAs(server, token).then((response) => {
    madeMs = performance.now() - beganMs;
    response.destroy();
  });
  const waits = [];
  while (madeMs === null && waits.length < 300) {
    const askedMs = performance.now();
    await bo.ask('rename', { name: `Bo ${waits.length}` });
    waits.push(performance.now() - askedMs);
  }
  await made;
  assert.ok(waits.length > 2, 'the store did other jobs between the pages');

  const { body, raw } = await getAs(server, token);
  assert.equal(new Set(body.runs.map(({ runId }) => runId)).size, RUNS);
  const { stdout } = await runProgram('gemrace-server', ['--db', server.db, 'export-player', 'Ada']);
  assert.equal(JSON.parse(stdout).runs.length, RUNS);
  t.diagnostic(`${raw.length} bytes in ${madeMs.toFixed()} ms, beside ${waits.length} renames, ` +
    `of which the slowest took ${Math.max(...waits).toFixed()} ms`);
});

test('a player has two files under way at most', async (t) => {
  const server = await serverFor(t);
  const token = await veteranOf(server);
  const unread = await Promise.all([openAs(server, token), openAs(server, token)]);
  assert.deepEqual(unread.map(({ statusCode }) => statusCode), [200, 200]);
  const { status, headers, body } = await getAs(server, token);
  assert.deepEqual([status, headers['retry-after'], body.reason], [429, '10', 'too_many_exports']);
  assert.equal((await getAs(server, (await join(server)).welcome.token)).status, 200);
  unread[0].destroy();
  await eventually(async () => (await getAs(server, token)).status === 200);
  unread[1].destroy();
});

test('an address has about 400 small files at once', async (t) => {
  const server = await serverFor(t, { args: [] });
  const { token } = (await join(server)).welcome;
  let given = 0;
  let answer;
  while ((answer = await getAs(server, token)).status === 200) given++;
  assert.equal(answer.body.reason, 'too_many_exports');
  assert.ok(given >= 400 && given < 420, `${given} were given`);
});
