// Replacing a recovery code, and reporting a player. slow/accounts.test.js has what can go wrong.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { join } from '../support/client.js';
import { openHarness } from './harness.js';

const { server, visit, close } = await openHarness();
after(close);

test('a new code stays hidden until asked for and ends the old, and a profile can be reported', async (t) => {
  const ada = await visit(t, { path: '#/player' });
  const old = await ada.nth('welcome');
  await ada.press('Show');
  await ada.press('New code');
  await ada.press('Replace it');
  await ada.sees('You have a new code.');
  const { recoveryCode } = await ada.nth('recovery');
  assert.equal(await ada.page.getByText(recoveryCode).count(), 0);
  await ada.press('Show');
  await ada.sees(recoveryCode);
  await assert.rejects(join(server, { recoveryCode: old.recoveryCode }), /bad_token/);

  const { player } = (await join(server, { name: 'Bo' })).welcome;
  await ada.page.goto(`${server.url}/#/profile/${player.id}`);
  await ada.press('Report');
  await ada.page.getByLabel('Offensive name').check();
  await ada.press('Send report');
  await ada.sees('The moderators have your report.');
  const { playerId, reason } = ada.sent.find(({ type }) => type === 'report');
  assert.deepEqual([playerId, reason], [player.id, 'Offensive name']);
});
