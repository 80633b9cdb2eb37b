// A stop doesn't wait for work that can be asked for again.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../../support/client.js';
import { get } from '../../support/scenario.js';
import { startServer } from '../../support/server.js';

test('reviews that have not begun are refused at a stop', async () => {
  const server = await startServer({ args: ['--no-rate-limits'] });
  const players = await Promise.all([1, 2, 3, 4].map(() => join(server)));
  await players[0].play({ rules: { colors: 4, moves: 200, seconds: 0 } });
  const { runId } = await players[0].finish();
  const routes = players.map(() => get(server, `/api/v1/runs/${runId}/review`).catch(() => ({})));
  const replies = players.flatMap((player) => [1, 2].map(() => player.request('review', { runId })));
  await Promise.all(players.map((player) => player.ask('ping')));
  await server.stop();
  const refused = (await Promise.all(replies)).filter(({ code }) => code === 'unavailable');
  assert.ok(refused.length >= replies.length / 2, `${refused.length} were refused`);
  assert.ok((await Promise.all(routes)).filter(({ status }) => status === 200).length < routes.length);
});
