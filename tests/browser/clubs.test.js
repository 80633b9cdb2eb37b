// A month's league, run from the page; and going back through what was played.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { join } from '../support/client.js';
import { knownRun, serverFor, TEST_MODE } from '../support/scenario.js';
import { eventually } from '../support/wait.js';
import { openHarness } from './harness.js';

const { visit, close } = await openHarness();
after(close);

const CLUB = '<b>"Gem" & Co';
const DAY_MS = 86_400_000;

const dateAgo = (days) => new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);

/** By key, since the page takes a second click on the same spot for a double click. */
const choose = (visitor, name) => visitor.button(name).press('Enter');

function listed({ page }, ...names) {
  const shown = () => page.locator('.scores bdi').allTextContents();
  return eventually(async () => (await shown()).join() === names.join());
}

async function download(visitor) {
  const [file] = await Promise.all([visitor.page.waitForEvent('download'), choose(visitor, 'Download CSV')]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

async function playDaily(client, moves) {
  await client.play({ mode: 'daily' });
  for (let made = 0; made < moves; made++) await client.move();
  await client.ask('resign');
}

test('an organiser makes a club and a season, and members join by its link', async (t) => {
  const at = await serverFor(t, { args: TEST_MODE });
  const [bo, outsider] = await Promise.all(['Bo', 'Outsider'].map((name) => join(at, { name })));
  await bo.ask('test_date', { at: `${dateAgo(1)}T12:00:00Z` });
  await playDaily(bo, 1);
  await bo.ask('test_date', { at: `${dateAgo(0)}T12:00:00Z` });
  await knownRun(bo, 1);
  await knownRun(outsider, 2);

  const ada = await visit(t, { at, path: '#/clubs' });
  await ada.sees('You are in no club yet.');
  await ada.page.getByLabel('Name a new club').fill(CLUB);
  await choose(ada, 'Make it');
  await choose(ada, 'New season');
  await ada.page.getByLabel('First day').fill(dateAgo(2));
  await choose(ada, 'Create');
  await ada.sees('0 days played');
  await choose(ada, 'Invite members');
  const invite = new URL(await ada.page.locator('.room-link').textContent()).hash;
  await bo.ask('join_club', { code: invite.split('/').at(-1) });

  const sam = await visit(t, { at, path: invite });
  await sam.page.getByLabel('Your name, as the club').fill('Bo');
  await choose(sam, 'Join the club');
  await sam.page.locator('.note.fault').waitFor();
  await sam.page.getByLabel('Your name, as the club').fill('Sam');
  await choose(sam, 'Join the club');
  await sam.sees('Day 3 of');
  await sam.sees('1 day played');
  assert.equal(await sam.button('New season').count(), 0);
  assert.match((await download(sam)).text, /\n1,"Bo",/);
  await choose(sam, 'Boards');
  await listed(sam, 'Bo');
  const cy = await join(at, { name: 'Cy' });
  await cy.ask('join_club', { code: invite.split('/').at(-1) });
  await knownRun(cy, 3);
  await cy.ask('test_advance', { ms: 1000 });
  await listed(sam, 'Cy', 'Bo');

  await choose(ada, 'Settings');
  const snippet = await ada.page.locator('.club-snippet').textContent();
  assert.match(snippet, /^<iframe src="[^"]+\/standings\?club=\w+" title=".+&quot;Gem&quot; &amp; Co"/);
  await choose(ada, 'Replace the invite');
  await choose(ada, 'Replace the invite');
  await choose(ada, 'Manage Bo');
  await choose(ada, 'Remove from the club');
  await choose(ada, 'Remove from the club');
  await choose(ada, 'Manage Sam');
  await choose(ada, 'Make admin');
  await ada.page.locator('li', { hasText: 'Sam' }).getByText('Admin').waitFor();
  await ada.sees('3 members');

  await choose(ada, 'Settings');
  await choose(ada, 'Leave the club');
  await choose(ada, 'Leave the club');
  await ada.sees('You are in no club yet.');
  await ada.page.evaluate((hash) => (location.hash = hash), invite);
  await ada.sees('This invite doesn’t work');
  await choose(sam, 'Tournaments');
  await choose(sam, 'Organise a tournament');
  await choose(sam, 'Create');
  await sam.page.waitForURL(/#\/t\/\w{6}$/);
  await sam.page.goBack();
  await sam.page.getByRole('link', { name: /evening/ }).waitFor();
});

test('past days and a player’s games are followed back, and exported', async (t) => {
  const at = await serverFor(t, { args: TEST_MODE });
  const [bo, cy] = await Promise.all(['Bo', 'Cy'].map((name) => join(at, { name })));
  await bo.ask('test_date', { at: `${dateAgo(40)}T12:00:00Z` });
  for (let count = 0; count < 50; count++) await knownRun(bo, Number(count === 0));
  await bo.ask('test_date', { at: `${dateAgo(1)}T12:00:00Z` });
  await playDaily(bo, 1);
  await bo.ask('test_date', { at: `${dateAgo(0)}T12:00:00Z` });
  await knownRun(cy);

  const ada = await visit(t, { at, path: '#/leaderboard/month' });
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
