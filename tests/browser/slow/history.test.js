// Going back through what was played, and the rest of a club's upkeep.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { join } from '../../support/client.js';
import { clubOf, playDaily } from '../../support/clubs.js';
import { knownRun, serverFor, TEST_MODE } from '../../support/scenario.js';
import { openHarness } from '../harness.js';
import { choose, dateAgo, download, listed } from '../records.js';

const { visit, close } = await openHarness();
after(close);

test('past days and a player’s games are followed back, and exported', async (t) => {
  const at = await serverFor(t, { args: TEST_MODE });
  const [bo, cy] = await Promise.all(['Bo', 'Cy'].map((name) => join(at, { name })));
  await bo.ask('test_date', { at: `${dateAgo(40)}T12:00:00Z` });
  for (let count = 0; count < 50; count++) await knownRun(bo, Number(count === 0));
  await bo.ask('test_date', { at: `${dateAgo(1)}T12:00:00Z` });
  await playDaily(bo, 1);
  await bo.ask('test_date', { at: `${dateAgo(0)}T12:00:00Z` });
  await knownRun(cy);

  const ada = await visit(t, { at, path: '#/leaderboard/month', dropsConnections: true });
  await listed(ada, 'Cy');
  await ada.page.getByLabel('Go to a day').fill(dateAgo(40));
  await listed(ada, 'Bo');
  await ada.page.reload();
  await ada.sees('Closed · 1 player');
  const { name, text } = await download(ada);
  assert.equal(name, `match3-classic-month-${dateAgo(40).slice(0, 8)}01.csv`);
  assert.match(text, /\n1,"Bo",/);
  await choose(ada, 'The month before');
  await ada.sees('Nobody has a score for this period.');

  await ada.page.evaluate(() => (location.hash = '#/daily'));
  await choose(ada, 'The day before');
  await ada.page.getByRole('link', { name: 'Watch Bo’s game' }).waitFor();
  await ada.page.locator('.scores').getByRole('link', { name: 'Bo', exact: true }).press('Enter');
  await ada.page.getByRole('link', { name: 'All games' }).press('Enter');
  await choose(ada, 'Older');
  await ada.sees('Page 2 of 2');
  assert.equal(await ada.page.locator('.record-row').count(), 1);
  assert.equal((await download(ada)).text.trim().split('\n').length, 1 + 51);
});

test('a device whose date is behind can still go back a day, and forward again', async (t) => {
  const at = await serverFor(t, { args: TEST_MODE });
  const bo = await join(at, { name: 'Bo' });
  await bo.ask('test_date', { at: `${dateAgo(-9)}T12:00:00Z` });
  await knownRun(bo);
  await bo.ask('test_date', { at: `${dateAgo(-10)}T12:00:00Z` });
  const ada = await visit(t, { at, path: '#/leaderboard/day', dropsConnections: true });
  await ada.sees('Live · 0 players');
  await choose(ada, 'The day before');
  await listed(ada, 'Bo');
  await choose(ada, 'The day after');
  await ada.sees('Live · 0 players');
});

test('a race’s result is reached from a profile, and exported', async (t) => {
  const at = await serverFor(t, { args: TEST_MODE });
  const pair = await Promise.all(['Bo', 'Cy'].map((name) => join(at, { name })));
  for (const client of pair) await client.ask('queue');
  await pair[0].ask('test_advance', { ms: 5000 });
  await Promise.all(pair.map((client) => client.next('started')));
  await pair[1].move();
  for (const client of [...pair].reverse()) await client.ask('resign');
  const { raceId } = await pair[0].next('standings');
  const path = `#/history/${pair[0].welcome.player.id}/races/7`;
  const ada = await visit(t, { at, path, dropsConnections: true, findsNothing: true });
  await ada.sees('Page 1 of 1');
  await ada.follow('Classic · Rated');
  await ada.sees('Race result');
  const { name, text } = await download(ada);
  assert.equal(name, `race-${raceId}.csv`);
  assert.match(text, /\n1,"Bo",.*\r\n2,"Cy",/);
  await ada.page.evaluate(() => (location.hash = '#/race/none'));
  await ada.sees('No such race');
});

test('an admin changes and deletes a season, and renames and closes the club', async (t) => {
  const at = await serverFor(t, { args: TEST_MODE });
  const { clubId, members: [admin] } = await clubOf(at, ['Ada', 'Bo']);
  await admin.ask('test_date', { at: `${dateAgo(0)}T12:00:00Z` });
  await admin.ask('set_season', { clubId, name: 'Spring' });
  await admin.close();
  const origins = [{ origin: at.url, localStorage: [{ name: 'gemrace.token', value: admin.welcome.token }] }];
  const options = { at, path: `#/club/${clubId}`, dropsConnections: true, findsNothing: true };
  const ada = await visit(t, { ...options, storageState: { cookies: [], origins } });
  const guest = await visit(t, options);
  await guest.sees('To join, ask a member');
  await listed(guest, 'Ada', 'Bo');

  await choose(ada, 'Change the season');
  await ada.page.getByLabel('Last day').fill(dateAgo(-2));
  await choose(ada, 'Save');
  await ada.sees(/^Day 1 of 3$/);
  await choose(ada, 'New season');
  assert.equal(await ada.page.getByLabel('First day').inputValue(), dateAgo(-3));
  await choose(ada, 'Create');
  await ada.sees('Not started');
  await choose(ada, 'Change the season');
  await choose(ada, 'Delete the season');
  await choose(ada, 'Delete the season');
  await ada.sees(/^Day 1 of 3$/);

  await choose(ada, 'Settings');
  await ada.page.getByLabel('The club’s name').fill('Lapidaries');
  await choose(ada, 'Save');
  await ada.page.getByRole('heading', { name: 'Lapidaries' }).waitFor();
  const preview = ada.page.getByRole('link', { name: 'Preview' });
  const [framed] = await Promise.all([ada.page.context().waitForEvent('page'), preview.click()]);
  await framed.getByText('Spring').waitFor();
  await framed.close();
  await choose(ada, 'Close the club');
  await choose(ada, 'Close the club');
  await ada.sees('You are in no club yet.');
  await choose(guest, 'Members');
  await guest.sees('No such club');
});
