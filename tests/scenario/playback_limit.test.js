// Playing out a long run costs the event loop, so an address may not ask for it without end.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { get, serverFor } from '../support/scenario.js';

async function statuses(server, path) {
  const replies = await Promise.all(Array.from({ length: 60 }, () => get(server, `/api/v1/runs/${path}`)));
  return [...new Set(replies.map(({ status }) => status))].sort();
}

test('long playbacks are limited, and short ones and plain replays are not', async (t) => {
  const server = await serverFor(t, { args: [] });
  const ada = await join(server);
  const runOf = async (moves) => {
    await ada.play({ rules: { moves, seconds: 0 } });
    return (await ada.finish()).runId;
  };
  const [short, long] = [await runOf(3), await runOf(400)];
  assert.deepEqual(await statuses(server, `${long}/playback`), [200, 429]);
  assert.deepEqual(await statuses(server, `${short}/playback`), [200]);
  assert.deepEqual(await statuses(server, long), [200]);
});

test('a playback of few moves is long too if its states are large', async (t) => {
  const server = await serverFor(t, { args: [] });
  const ada = await join(server);
  const layout = `D....../${'......./'.repeat(5)}......T`;
  await ada.play({ game: 'gears', rules: { layout, palette: '8 '.repeat(16).trim() } });
  for (const row of '1234') for (const column of 'bcde') await ada.move(`${column}${row}=8`);
  for (let runs = 0; runs < 100; runs++) await ada.move('run');
  const { runId } = await ada.ask('resign');
  assert.deepEqual(await statuses(server, `${runId}/playback`), [200, 429]);
});
