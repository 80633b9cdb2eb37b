// A long leaderboard in the desktop client.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { operatedServer } from '../browser/operating.js';
import { join } from '../support/client.js';
import { leaderboard, rankedRun } from '../support/scenario.js';
import { openDesktop } from './harness.js';

const PLAYERS = 125;

test('a board scrolls to its end, and with the server away is not live or under another tab', async (t) => {
  const server = await operatedServer(t);
  await Promise.all(Array.from({ length: PLAYERS }, async () => rankedRun(await join(server))));
  const { entries } = await leaderboard(server, { limit: PLAYERS });
  const [first, last] = [entries[0].name, entries[PLAYERS - 1].name];
  const ada = await openDesktop(t, { server });
  await ada.press('Leaderboard');
  await ada.sees(`Live · ${PLAYERS} players`);
  await ada.keys('End');
  await ada.sees(last);
  await ada.keys('Home');
  await ada.sees(first);
  await ada.input('mousemove', 450, 350, 'click', '--repeat', 12, '--delay', 1, 5);
  await ada.sees(entries[23].name);

  await server.stop();
  await ada.sees(`${PLAYERS} players`);
  await ada.press('Goals');
  assert.equal(ada.find(entries[23].name) ?? ada.find(first) ?? ada.find(/^Live/), undefined);
  await server.start();
  await ada.sees(/^No scores here yet/);
});
