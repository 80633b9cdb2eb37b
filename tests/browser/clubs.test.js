// A month's league, run from the page.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { join } from '../support/client.js';
import { playDaily } from '../support/clubs.js';
import { knownRun, serverFor, TEST_MODE } from '../support/scenario.js';
import { openHarness } from './harness.js';
import { choose, dateAgo, download, listed } from './records.js';

const { visit, close } = await openHarness();
after(close);

const CLUB = '<b>"Gem" & Co';

test('an organiser makes a club and a season, and members join by its link', async (t) => {
  const at = await serverFor(t, { args: TEST_MODE });
  const [bo, outsider] = await Promise.all(['Bo', 'Outsider'].map((name) => join(at, { name })));
  await bo.ask('test_date', { at: `${dateAgo(1)}T12:00:00Z` });
  await playDaily(bo, 1);
  await bo.ask('test_date', { at: `${dateAgo(0)}T12:00:00Z` });
  await knownRun(bo, 1);
  await knownRun(outsider, 2);

  const ada = await visit(t, { at, path: '#/clubs', dropsConnections: true });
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

  const sam = await visit(t, { at, path: invite, dropsConnections: true });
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
