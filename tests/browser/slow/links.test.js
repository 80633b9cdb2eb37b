// A shared link opens the game, and leaves no page of its own for Back to fall on.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { join } from '../../support/client.js';
import { knownRun, serverFor, TEST_MODE } from '../../support/scenario.js';
import { openHarness } from '../harness.js';

const { visit, close } = await openHarness();
after(close);

test('each kind of link opens its screen, and Back returns to where it was followed from', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const ada = await join(server, { name: 'Adalind' });
  const { runId } = await knownRun(ada);
  const cup = await ada.ask('create_tournament', { format: 'rounds', name: 'Winter Cup' });
  const { code } = await ada.ask('create_room');
  const { id } = ada.welcome.player;
  const { page } = await visit(t, { at: server, findsNothing: true });
  const chat = 'data:text/html,chat';
  for (const [link, address, words] of [
    [`p/${id}`, `profile/${id}`, 'Adalind'],
    [`replay/${runId}`, `replay/${runId}`, 'Adalind'],
    [`t/${cup.code}`, `t/${cup.code}`, 'Winter Cup'],
    ['r/22222', 'room/22222', 'Enter a code'],
    [`r/${code}`, `room/${code}`, 'Adalind'],
  ]) {
    await page.goto(chat);
    await page.goto(`${server.url}/${link}`, { waitUntil: 'commit' });
    await page.waitForURL(`${server.url}/#/${address}`);
    await page.locator('main').getByText(words).filter({ visible: true }).first().waitFor();
    await page.goBack();
    assert.equal(page.url(), chat, link);
  }
});
