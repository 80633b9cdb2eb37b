// Who may have a run's review.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { runProgram } from '../support/programs.js';
import { KNOWN_RUN, assertHas, fetched, get, serverFor } from '../support/scenario.js';

const pathOf = (runId) => `/api/v1/runs/${runId}/review`;

async function assertRefusedOverHttp(server, runId, code) {
  const { status, body } = await get(server, pathOf(runId));
  assert.deepEqual([status, body.code], [404, code]);
}

test('the socket and the route give one review, as soon as a run is over', async (t) => {
  const server = await serverFor(t);
  const [ada, bob] = [await join(server), await join(server)];
  assert.ok(ada.welcome.features.includes('review'));
  await ada.play(KNOWN_RUN);
  const { runId, score } = await ada.finish();
  const mine = await ada.ask('review', { runId });
  const review = await fetched(server, pathOf(runId));
  assertHas(review, { runId, score, whole: true });
  assert.equal(review.turns.length, KNOWN_RUN.rules.moves);
  assertHas(mine, review);
  const many = await Promise.all(Array.from({ length: 8 }, () => bob.ask('review', { runId })));
  for (const each of many) assertHas(each, review);

  await runProgram('gemrace-server', ['ban', ada.welcome.player.id, '--db', server.db]);
  assert.equal(await bob.refusal('review', { runId }), 'not_found');
  await assertRefusedOverHttp(server, runId, 'not_found');
});

test('a run under way, a game with no review and a wrong id have none', async (t) => {
  const server = await serverFor(t);
  const ada = await join(server);
  const underWay = (await ada.play()).runId;
  const bob = await join(server);
  await bob.play({ game: 'gears' });
  for (const runId of [underWay, (await bob.ask('resign')).runId, 'nobody', 'x'.repeat(60)]) {
    assert.equal(await ada.refusal('review', { runId }), 'not_found');
    await assertRefusedOverHttp(server, runId, 'not_found');
  }
  assert.equal(await ada.refusal('review', { runId: 7 }), 'bad_request');
  assert.equal(await ada.refusal('review'), 'bad_request');
});

test("while a seed is secret, only the run's player has its review", async (t) => {
  const server = await serverFor(t, { args: ['--test-mode'] });
  const [ada, bob] = [await join(server), await join(server)];
  await ada.ask('test_date', { at: '2031-03-01' });
  const { commitment } = await ada.play({ mode: 'daily' });
  await ada.move();
  const { runId } = await ada.ask('resign');
  const mine = await ada.ask('review', { runId });
  assert.equal(mine.turns.length, 1);
  assert.doesNotMatch(JSON.stringify(mine), /"seed"/);
  assert.equal(await bob.refusal('review', { runId }), 'secret');
  await assertRefusedOverHttp(server, runId, 'secret');

  await ada.ask('test_date', { at: '2031-03-02' });
  assert.deepEqual((await bob.ask('review', { runId })).turns, mine.turns);
  await ada.ask('test_date', { at: '2031-03-01' });
  assert.notEqual((await bob.play({ mode: 'daily' })).commitment, commitment, 'the seed is out');
});
