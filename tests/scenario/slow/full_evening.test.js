// An evening with all the entrants that it can hold.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../../support/client.js';
import { assertHas, serverFor, TEST_MODE } from '../../support/scenario.js';

const ENTRANTS = 1000;
const AT_ONCE = 50;

async function eachInTurn(items, action) {
  const results = [];
  for (let at = 0; at < items.length; at += AT_ONCE) {
    results.push(...await Promise.all(items.slice(at, at + AT_ONCE).map(action)));
  }
  return results;
}

test('a thousand of one name play a round, through a restart', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const host = await join(server);
  const { code } = await host.ask('create_tournament', { format: 'rounds', mode: 'blitz' });
  const entrants = await eachInTurn(Array(ENTRANTS).fill(), () => join(server, { bot: true }));
  const entries = await eachInTurn(entrants, (each) => each.ask('join_tournament', { code, name: 'Sam' }));
  assert.equal(new Set(entries.map(({ mine }) => mine.name)).size, ENTRANTS);
  assertHas(await host.request('join_tournament', { code }), { reason: 'tournament_full' });

  await host.ask('start_tournament');
  await host.ask('test_advance', { ms: 3000 });
  const starts = await Promise.all(entrants.map((each) => each.next('started')));
  assert.equal(new Set(starts.map(({ commitment }) => commitment)).size, 1);
  const [leader] = entrants;
  await eachInTurn([...entrants, leader], (each) => each.move());
  await server.stop();

  const next = await serverFor(t, { args: TEST_MODE, db: server.db });
  const [hostAgain, leaderAgain] = await eachInTurn(
    [host, leader], ({ welcome }) => join(next, { token: welcome.token }),
  );
  assertHas(await leaderAgain.next('started'), { runId: leader.runId, resumed: true });
  await hostAgain.ask('end_round');
  const table = await leaderAgain.next(({ step }) => step === 'break');
  assertHas(table.lastRound, { players: ENTRANTS });
  assert.deepEqual(table.entries.slice(0, 2).map(({ points }) => points), [ENTRANTS, 1]);
  assertHas(table.mine, { rank: 1 });
});
