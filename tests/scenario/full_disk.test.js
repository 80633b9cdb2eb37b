// A disk that takes no more, made with a limit on the size of the server's files.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { query } from '../fixtures/databases.js';
import { connect, join } from '../support/client.js';
import { get, rankedRun, serverFor } from '../support/scenario.js';
import { startServer } from '../support/server.js';

const PROBES_AND_A_RETRY_MS = 1500;

const limitFiles = (server, bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);

test('a full disk loses no result, and the server is not ready until it clears', async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const ada = await join(server, { name: 'Ada' });
  await ada.play();
  limitFiles(server, 1000);
  assert.equal((await ada.ask('resign')).saved, false);

  // This write finds nothing to change, which must not pass for a recovery.
  const other = await connect(server);
  assert.equal(await other.refusal('hello', { protocol: 1, name: 'Ada' }), 'unavailable');
  assert.equal((await fetch(`${server.url}/readyz`)).status, 503);

  limitFiles(server, 'unlimited');
  assert.equal((await ada.next('over')).saved, true);
  assert.equal((await fetch(`${server.url}/readyz`)).status, 200);
});

test('the last scrap of a disk is no recovery: the fault and its end get one line each', async (t) => {
  const server = await serverFor(t);
  const ada = await join(server);
  // Room for a small write, but not for a result.
  limitFiles(server, statSync(`${server.db}-wal`).size + 20 * 1024);
  const { runId, saved } = await rankedRun(ada, 0);
  assert.equal(saved, false);
  await sleep(PROBES_AND_A_RETRY_MS);
  assert.equal((await get(server, '/readyz')).status, 503);

  limitFiles(server, 'unlimited');
  assert.equal((await ada.next('over')).saved, true);
  await server.stop();
  const lines = server.stderr().match(/storage (is failing|works)/g);
  assert.deepEqual(lines, ['storage is failing', 'storage works']);
  assert.deepEqual(query(server.db, 'SELECT public_id FROM runs'), [{ public_id: runId }]);
});
