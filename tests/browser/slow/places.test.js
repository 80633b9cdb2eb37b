// Medals and podiums, on a phone.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { join } from '../../support/client.js';
import { clubOf, playDaily } from '../../support/clubs.js';
import { openHarness } from '../harness.js';
import { dateAgo, listed } from '../records.js';
import { COUNTDOWN_MS, PHONE, testServer, THINKING_MS } from '../tournaments.js';

const { visit, close } = await openHarness();
after(close);

test('a season gives no medal to a member without a point', async (t) => {
  const { server, bo, stopLast } = await testServer(t);
  await bo.ask('test_date', { at: `${dateAgo(0)}T12:00:00Z` });
  const { clubId, members: [ada] } = await clubOf(server, ['Ada', 'Cy']);
  await ada.ask('set_season', { clubId, name: 'Winter', game: 'match3', from: dateAgo(1), to: dateAgo(-5) });
  await playDaily(ada, 1);
  const phone = await visit(t, { at: server, path: `#/club/${clubId}`, ...PHONE });
  stopLast();
  await listed(phone, 'Ada', 'Cy');
  const places = phone.page.locator('.scores .place');
  const looks = await places.evaluateAll((all) => all.map((one) => one.className));
  assert.deepEqual(looks, ['place place-1', 'place']);
});

test('the podium keeps a long first name whole, and the longest within the screen', async (t) => {
  const { server, bo, skip, stopLast } = await testServer(t);
  const phone = await visit(t, { at: server, ...PHONE });
  stopLast();

  async function showPodium(names) {
    const { code } = await bo.ask('create_tournament', { format: 'rounds', mode: 'blitz', rounds: 1 });
    const players = await Promise.all(names.map(() => join(server)));
    for (const [at, name] of names.entries()) await players[at].ask('join_tournament', { code, name });
    await bo.ask('start_tournament');
    await skip(COUNTDOWN_MS);
    for (const player of players) await player.next('started');
    await skip(THINKING_MS);
    for (const player of players) await player.move();
    await bo.ask('end_round');
    await phone.page.goto(`${server.url}/#/t/${code}`);
    await phone.page.locator('.podium').getByText(names[0]).waitFor();
  }
  const boxOf = (name) => phone.page.locator('.podium .name', { hasText: name }).boundingBox();

  await showPodium(['Bartholomew', 'Sam', 'Mia']);
  assert.equal(Math.round((await boxOf('Bartholomew')).height), Math.round((await boxOf('Sam')).height));

  const widest = ['W', 'M', 'Q'].map((letter) => letter.repeat(20));
  await showPodium(widest);
  for (const { x, width } of await Promise.all(widest.map(boxOf))) {
    assert.ok(x >= 0 && x + width <= PHONE.viewport.width);
  }
});
