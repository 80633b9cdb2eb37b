// An evening on the desktop, from its link to its podium.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { skipCountdown } from '../support/duels.js';
import { openDesktop } from './harness.js';
import { enterAs, resign, serverWithClock, typeCode } from './tournaments.js';

test('an entrant comes by a link, is called back from the menu, and ends on the podium', async (t) => {
  const server = await serverWithClock(t);
  const [host, bo] = await Promise.all(['Host', 'Bo'].map((name) => join(server, { name })));
  const { code } = await host.ask('create_tournament', { format: 'rounds', mode: 'blitz', rounds: 2 });
  await bo.ask('join_tournament', { code });
  const ada = await openDesktop(t, { server });
  await typeCode(ada, 'Tournaments', `${server.url}/#/t/${code}`);
  await enterAs(ada, 'Bo');
  await ada.sees(/^You’re in, .?Bo 2.?!$/);

  await host.ask('start_tournament');
  await ada.sees('Round 1 of 2');
  await skipCountdown(bo);
  await ada.swap(await ada.hint());
  await ada.sees('Place 1 of 2');
  await bo.ask('resign');
  await resign(ada);
  await ada.sees('Round 1: place 1 of 2');
  await ada.sees(/^\+2 points/);

  await ada.keys('Escape');
  await ada.sees('Back to your tournament');
  await host.ask('start_tournament');
  await skipCountdown(bo);
  await ada.sees('board idle');
  await bo.move();
  await host.ask('end_round');
  await ada.sees('Podium');
  const { entries } = await host.ask('join_tournament', { code, watch: true });
  assert.deepEqual(entries.map(({ points }) => points), [2, 2]);
  await ada.sees('You won the tournament!');
});
