// An evening and an arena, as an organiser and a newcomer on a phone meet them.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openHarness } from './harness.js';
import { COUNTDOWN_MS, enterAs, PHONE, testServer, THINKING_MS } from './tournaments.js';

const { visit, close } = await openHarness();
after(close);

test('an organiser runs an evening, which a second Bo enters with only a name', async (t) => {
  const { server, bo, skip, stopLast } = await testServer(t);
  const host = await visit(t, { at: server, path: '#/organise' });
  await host.page.getByLabel('Rounds', { exact: true }).fill('1');
  await host.press('Create');
  const { code, mode, format } = await host.nth('tournament');
  assert.deepEqual([format, mode], ['rounds', 'blitz']);
  await bo.ask('join_tournament', { code });
  const path = new URL(await host.page.locator('.room-link').textContent()).pathname.slice(1);
  const phone = await visit(t, { at: server, path, ...PHONE });
  stopLast();

  await enterAs(phone, 'Bo');
  await phone.sees('You’re in, Bo 2!');
  await host.press('Start round 1');
  await phone.page.locator('.countdown').getByText('Round 1 of 1').waitFor();
  await phone.start(() => skip(COUNTDOWN_MS));
  await skip(THINKING_MS);
  await phone.move();
  await skip(THINKING_MS);
  await phone.sees('Place 1 of 2');

  await host.press('End the round');
  await host.press('Yes, end it');
  await phone.sees('You won the tournament!');
  await host.sees('Bo 2 wins');
  assert.deepEqual(phone.all('started').map((run) => run.mode), ['blitz']);
  const [file] = await Promise.all([host.page.waitForEvent('download'), host.press('Download CSV')]);
  assert.match(String(Buffer.concat(await (await file.createReadStream()).toArray())), /^1,.*Bo 2/m);
});

test('an arena pairs whoever enters, tells the points, and lets a removed entrant go', async (t) => {
  const { server, bo, skip, stopLast } = await testServer(t);
  const { code } = await bo.ask('create_tournament', { format: 'arena', mode: 'battle' });
  await bo.ask('join_tournament', { code });
  const ada = await visit(t, { at: server, path: '#/tournaments', ...PHONE });
  stopLast();
  await ada.page.getByLabel('Have a code?').fill(code.toLowerCase());
  await ada.press('Join');
  await enterAs(ada, 'Ada');
  await ada.sees('You’re in, Ada!');

  await bo.ask('start_tournament');
  await ada.nth('countdown');
  await ada.start(() => skip(COUNTDOWN_MS));
  await skip(THINKING_MS);
  await bo.move();
  await ada.move();
  await bo.ask('resign');
  for (const text of ['Bo gave up the fight.', '+2 points', 'Finding your next rival…']) await ada.sees(text);

  await bo.ask('remove_entrant', { playerId: ada.all('welcome')[0].player.id });
  await ada.page.locator('.hall').getByText('The organiser has removed you').waitFor();
});
