// An evening on the desktop, from its link to its podium.

import { test } from 'node:test';
import { join } from '../support/client.js';
import { skipCountdown } from '../support/duels.js';
import { openDesktop } from './harness.js';
import { enterAs, serverWithClock, typeCode } from './tournaments.js';

test('an entrant comes by a link, plays under a name of her own, and ends on the podium', async (t) => {
  const server = await serverWithClock(t);
  const [host, bo] = await Promise.all(['Host', 'Bo'].map((name) => join(server, { name })));
  const { code } = await host.ask('create_tournament', { format: 'rounds', mode: 'blitz', rounds: 1 });
  await bo.ask('join_tournament', { code });
  const ada = await openDesktop(t, { server });
  await typeCode(ada, 'Tournaments', `${server.url}/#/t/${code}`);
  await enterAs(ada, 'Bo');
  await ada.sees(/^You’re in, .?Bo 2.?!$/);

  await host.ask('start_tournament');
  await skipCountdown(bo);
  await ada.swap(await ada.hint());
  await ada.sees('Place 1 of 2');
  await host.ask('end_round');
  for (const text of ['Podium', 'You won the tournament!', '2 points']) await ada.sees(text);
});
