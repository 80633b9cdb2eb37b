// A disk that takes no more, made with a limit on the size of the server's files.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { connect, join } from '../support/client.js';
import { startServer } from '../support/server.js';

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
