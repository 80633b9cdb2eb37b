// What a connection stores is charged to it as the file grows.

import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { test } from 'node:test';
import { join } from '../../support/client.js';
import { serverFor } from '../../support/scenario.js';

const BURST_BYTES = 2e6;

test('playing and resigning without end meets the limit on stored bytes', async (t) => {
  const server = await serverFor(t, { args: ['--test-mode'] });
  const ada = await join(server);
  let reply;
  for (let games = 0; games < 20000 && (reply = await ada.request('play')).type === 'started'; games++) {
    await ada.ask('resign');
    // Time enough for the other limits, but for little disk.
    await ada.ask('test_advance', { ms: 40 });
  }
  assert.match(reply.message, /limit: stored bytes/);
  await server.stop();
  const { size } = statSync(server.db);
  assert.ok(size > BURST_BYTES / 2 && size < BURST_BYTES * 2, `the file has ${size} bytes`);
});
