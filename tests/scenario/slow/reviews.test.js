// Reviews while storage is locked, and in a flood.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../../support/client.js';
import { KNOWN_RUN, get, lockDatabase, serverFor } from '../../support/scenario.js';

test('a run that storage has not taken yet is reviewed for its player', async (t) => {
  const server = await serverFor(t);
  const ada = await join(server);
  await lockDatabase(t, server.db);
  await ada.play(KNOWN_RUN);
  while (!ada.state.over) await ada.move();
  assert.equal((await ada.ask('review', { runId: ada.runId })).turns.length, KNOWN_RUN.rules.moves);
});

test('a flood of reviews meets the limit on playbacks, and leaving meanwhile does no harm', async (t) => {
  const server = await serverFor(t, { args: [] });
  const ada = await join(server);
  await ada.play({ ...KNOWN_RUN, rules: { moves: 30, seconds: 0 } });
  const { runId } = await ada.finish();
  const leaver = await join(server);
  leaver.send({ type: 'review', runId });
  leaver.send({ type: 'review', runId });
  await leaver.drop();
  const asked = Array.from({ length: 300 }, () => get(server, `/api/v1/runs/${runId}/review`));
  const answers = await Promise.all(asked);
  const refused = answers.filter(({ status }) => status === 429);
  assert.ok(refused.length > 0 && refused.length < answers.length);
  assert.match(refused[0].body.message, /limit: playbacks/);
});
