// The page while an operator restarts, upgrades and moderates the server, and a player who erases themself.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, join } from '../../support/client.js';
import { openHarness, practice } from '../harness.js';
import { operatedServer } from '../operating.js';
import { clicks } from '../visitor.js';

const { server, visit, close } = await openHarness();
after(close);

/** Long enough for a running clock to show another second. */
const TICK_MS = 1100;
const stored = ({ page }, key) => page.evaluate((name) => localStorage.getItem(`gemrace.${name}`), key);

async function assertClockStands({ page }) {
  const read = () => page.locator('.stat-time .stat-value').textContent();
  const before = await read();
  await sleep(TICK_MS);
  assert.equal(await read(), before);
}

test('a race goes on from the same board after a restart, once everyone is back', async (t) => {
  const own = await operatedServer(t);
  const ada = await visit(t, { at: own, path: practice({ seconds: 90 }), dropsConnections: true });
  const invite = await ada.openRoom();
  const bo = await connect(own);
  const { token } = await bo.hello();
  await bo.ask('join_room', { code: invite.split('/').at(-1) });
  await bo.ask('ready', { ready: true });
  const { runId } = await ada.start(() => ada.press('Ready'));
  await ada.move();
  const labels = await ada.cellLabels();
  await own.stop();
  await ada.sees('Server restarting');
  await assertClockStands(ada);

  await own.start();
  await ada.sees('Waiting for the others');
  await assertClockStands(ada);
  assert.equal(await ada.page.getByRole('grid').first().getAttribute('aria-readonly'), 'true');
  await join(own, { token });
  await ada.page.getByText('Waiting for the others').waitFor({ state: 'detached' });
  assert.deepEqual([ada.all('started').at(-1).runId, await ada.cellLabels()], [runId, labels]);
  await ada.move();
  assert.equal(ada.state.ply, 2);
});

test('a new build reloads the page once, after the game and its result', async (t) => {
  let build = 'first';
  let line;
  const stampBuild = (socket) => (line = socket).connectToServer().onMessage((text) => {
    const message = JSON.parse(text);
    socket.send(message.type === 'welcome' ? JSON.stringify({ ...message, build }) : text);
  });
  const prepare = (context) => context.routeWebSocket('**/ws', stampBuild);
  const ada = await visit(t, { path: practice({ moves: 1 }), prepare });
  let loads = 0;
  ada.page.on('load', () => loads++);
  await ada.start();
  build = 'second';
  await ada.start(() => line.close({ code: 1012 }));
  await ada.finish(clicks);
  await ada.figures();
  assert.equal(loads, 0);
  await Promise.all([ada.page.waitForEvent('load'), ada.press('Menu')]);
  await ada.sees('Playing as');
  await ada.start();
  assert.equal(loads, 1);
});

test('erasing asks first, and leaves a new player with nothing of the old', async (t) => {
  const ada = await visit(t);
  await ada.start();
  await ada.move();
  await ada.press('Menu');
  await ada.press('End game');
  await ada.nth('over');
  const { token } = await ada.nth('welcome');
  await ada.press('Player');
  await ada.press('Erase my data');
  await ada.press('Keep my data');
  assert.equal(await stored(ada, 'token'), token);
  assert.ok(Number(await stored(ada, 'best')) > 0);
  await ada.press('Erase my data');
  await ada.press('Erase for good');
  await ada.sees('Your data is erased');
  const fresh = await ada.nth('welcome', 2);
  await ada.sees(fresh.player.name);
  assert.deepEqual([await stored(ada, 'token'), await stored(ada, 'best')], [fresh.token, null]);
  await assert.rejects(join(server, { token }), /bad_token/);
});

test('a rename shows, an erased player starts anew, and a banned one can only play offline', async (t) => {
  const own = await operatedServer(t);
  const ada = await visit(t, { at: own });
  await own.command('rename', (await ada.nth('welcome')).player.id, 'Ada');
  await ada.sees('Playing as Ada');
  await own.command('erase', 'Ada');
  await ada.sees('has erased your player');
  const { player, token } = await ada.nth('welcome', 2);
  await ada.start();
  await own.command('ban', player.name);
  await ada.button('Play offline').waitFor();
  await ada.page.reload();
  await ada.press('Play offline');
  await ada.press('Click to play');
  await ada.sees('Scores stay on this device');
  const hellos = ada.sent.filter(({ type }) => type === 'hello');
  assert.deepEqual(hellos.map((hello) => hello.token), [undefined, undefined, token]);
});
