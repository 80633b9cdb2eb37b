// The desktop client's map, help, events, player and server screens.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../../support/client.js';
import { fetched, serverFor } from '../../support/scenario.js';
import { openDesktop } from '../harness.js';

test('a recovery code brings a player, their progress and their events; and they can rename', async (t) => {
  // Fixed seeds, so that no level is won by its first move.
  const server = await serverFor(t, { args: ['--test-mode'] });
  const elsewhere = await join(server, { name: 'Zoë' });
  await elsewhere.play({ mode: 'campaign' });
  await elsewhere.finish();
  const { recoveryCode, player } = elsewhere.welcome;

  const zoe = await openDesktop(t, { server });
  await zoe.press('Player');
  await zoe.press('Code from another device');
  await zoe.enter('wrong');
  await zoe.sees(/No player here has that code/);
  await zoe.keys('ctrl+a');
  await zoe.enter(recoveryCode.toLowerCase());
  await zoe.sees(/^Welcome back/);
  await zoe.press('Show');
  await zoe.sees(recoveryCode);

  await zoe.press('Your name');
  await zoe.keys('End');
  await zoe.enter(' 2');
  await zoe.sees('Name saved.');
  assert.equal((await fetched(server, `/api/v1/players/${player.id}`)).name, 'Zoë 2');

  await zoe.type('0');
  await zoe.press('Events');
  await zoe.sees('Level_Complete');
  await zoe.keys('Escape');
  await zoe.sees('Zoë 20');
  await zoe.keys('Escape');
  await zoe.press('Campaign');
  await zoe.sees('Level 2');
  await zoe.keys('Up');
  await zoe.sees('Locked');
  await zoe.press('Level 1');
  await zoe.sees('Level 1');

  await zoe.press('Play');
  await zoe.press('Skip');
  await zoe.sees('Pause');
  await zoe.swap(await zoe.hint());
  await zoe.sees(/^Score: [1-9]/);
  for (const label of ['Menu', 'Campaign', 'Level 2', 'Play', 'Keep it', 'Level 1']) await zoe.press(label);
  await zoe.sees('Resume');
  for (const label of ['Level 2', 'Play', 'Start a new game']) await zoe.press(label);
  await zoe.sees('Pause');
  for (const label of ['Menu', 'Campaign', 'Level 1']) await zoe.press(label);
  await zoe.sees('Level 1');
  assert.equal(zoe.find('Resume'), undefined);
});

test('with no server answering it offers offline play, and another server is remembered', async (t) => {
  const [gone, server] = await Promise.all([serverFor(t), serverFor(t)]);
  await gone.stop();
  const ada = await openDesktop(t, { server: gone, size: [420, 760] });
  await ada.press('Play offline');
  await ada.sees(/scores stay on this device/);
  await ada.press('Help');
  await ada.sees('Striped gem');
  await ada.keys('Escape');
  await ada.press('Server');
  await ada.press('Server address');
  await ada.keys('ctrl+a');
  await ada.enter(`127.0.0.1:${server.port}`);
  const { label } = await ada.sees(/^Connected as /);
  await ada.stop();

  const again = await openDesktop(t, { home: ada.home });
  await again.press('Server');
  await again.sees(label);
});
