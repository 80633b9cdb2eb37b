// Time in which the server did not run is charged to nobody.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { join } from '../../support/client.js';
import { KNOWN_RUN, assertHas, lockDatabase, serverFor } from '../../support/scenario.js';
import { frozen } from '../../support/stalls.js';

const LONGER_THAN_A_GAME_MS = 62_000;

test('a daily try, a rated duel and a wait for storage go on after a freeze', async (t) => {
  const server = await serverFor(t);
  const [ada, bob, cy, dee] = await Promise.all(Array.from({ length: 4 }, () => join(server)));
  for (const duellist of [ada, bob]) await duellist.ask('queue');
  for (const duellist of [ada, bob]) await duellist.next('started');
  await cy.play({ mode: 'daily' });
  await dee.play(KNOWN_RUN);
  const unlock = await lockDatabase(t, server.db);
  dee.send({ type: 'resign' });
  await cy.ask('ping');

  await frozen(server, async () => {
    cy.send({ type: 'move', move: cy.state.hint, atMs: 3000 });
    await sleep(LONGER_THAN_A_GAME_MS);
    await unlock();
  });
  assertHas(await dee.next('over'), { saved: true });
  await cy.next('moved');
  for (const player of [ada, bob, cy]) {
    assertHas(await player.next('update'), { stalled: true, paused: false });
    assert.equal((await player.move()).state.over, null);
  }
  assertHas(await cy.ask('resign'), { ranked: true, leaderboard: 'people', score: cy.state.score });
  for (const duellist of [bob, ada]) await duellist.ask('resign');
  assertHas(await ada.next('standings'), { rated: true, saved: true });
});
