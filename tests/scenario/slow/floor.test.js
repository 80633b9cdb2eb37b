// The benchmark's bare loop, which must keep up with what the load tool sends and expects.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { floor } from '../../bench/harness/contenders.js';
import { trial } from '../../bench/harness/trial.js';

test('the bare loop answers the load tool with replies of the size asked for', async () => {
  const result = await trial(floor(700), { players: 5, paceMs: 20, seconds: 1, warmUpS: 0 });
  assert.deepEqual([result.replyBytes, result.dropped, result.errors], [700, 0, {}]);
  assert.ok(result.moves > 0 && result.cpuUsPerMove > 0);
});
