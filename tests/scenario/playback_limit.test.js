// Playing out a long run costs the event loop, so an address may not ask for it without end.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { get, serverFor } from '../support/scenario.js';

test('long playbacks are limited, and short ones and plain replays are not', async (t) => {
  const server = await serverFor(t, { args: [] });
  const ada = await join(server);
  const runOf = async (moves) => {
    await ada.play({ rules: { moves, seconds: 0 } });
    return (await ada.finish()).runId;
  };
  const [short, long] = [await runOf(3), await runOf(400)];
  const statuses = async (path) => {
    const replies = await Promise.all(Array.from({ length: 60 }, () => get(server, `/api/v1/runs/${path}`)));
    return [...new Set(replies.map(({ status }) => status))].sort();
  };
  assert.deepEqual(await statuses(`${long}/playback`), [200, 429]);
  assert.deepEqual(await statuses(`${short}/playback`), [200]);
  assert.deepEqual(await statuses(long), [200]);
});
