// The moderators' console, against the real server. slow/console.test.js has its pages.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { shell } from './console.js';
import { openHarness } from './harness.js';
import { Visitor } from './visitor.js';

const { server, visit, close } = await openHarness();
after(close);

test('a player is told how to get in, moderates beside their open game, and is shut out again', async (t) => {
  const game = await visit(t);
  const { player } = await game.nth('welcome');
  await game.button('Click to play').waitFor();
  const desk = await Visitor.open(game.page.context(), `${server.url}/console#/announcements`);
  await desk.sees(`You are ${player.name}, and have no role here.`);
  await desk.sees(`gemrace-server promote ${player.id}`);

  await shell(server, 'promote', player.id);
  await desk.press('Try again');
  await desk.page.getByLabel('Message').fill('<b>Back</b> soon');
  await desk.press('Send to everyone');
  await desk.press('Send');
  assert.equal((await game.nth('notice')).text, '<b>Back</b> soon');
  assert.deepEqual([game.all('welcome').length, game.all('error')], [1, []]);
  assert.ok(desk.sent.every(({ type }) => type !== 'hello'));

  await desk.follow('Audit log');
  await desk.sees('<b>Back</b> soon');
  await shell(server, 'demote', player.id);
  await desk.sees('The console is for moderators');
  assert.doesNotMatch(await desk.page.locator('#app').textContent(), /Back/);
});
