// A room on the desktop goes on when someone is away, and its standings are right and stay to be read.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { join } from '../support/client.js';
import { skipCountdown } from '../support/duels.js';
import { KNOWN_RUN, serverFor } from '../support/scenario.js';
import { centreOf, openDesktop } from './harness.js';

const HOLD_UP_MS = 25_000;

const serverWithClock = (t) => serverFor(t, { args: ['--no-rate-limits', '--test-mode'] });
const joinAll = (server, ...names) => Promise.all(names.map((name) => join(server, { name })));

async function enterRoom(desktop, code) {
  await desktop.press('Play with friends');
  await desktop.press('Room code');
  await desktop.enter(code);
}

async function doubleClick(desktop, label) {
  const item = await desktop.sees(label, ({ enabled }) => enabled);
  await desktop.input('mousemove', ...centreOf(item), 'click', '--repeat', 2, '--delay', 1, 1);
}

async function resign(desktop) {
  await desktop.press('Resign');
  await desktop.press('Yes, resign');
}

describe('rooms', { concurrency: 2 }, () => {
  test('a host seats one bot a click, starts without the unready, and ends a hung race', async (t) => {
    const server = await serverWithClock(t);
    const [bo, cy] = await joinAll(server, 'Bo', 'Cy');
    const ada = await openDesktop(t, { server });
    await ada.press('Play with friends');
    await ada.press('New room');
    const code = (await ada.sees(/^code /)).label.slice('code '.length);
    const place = centreOf(await ada.sees('Simple'));
    await doubleClick(ada, 'Simple');
    await ada.sees('2 of 4 seated');
    for (const guest of [bo, cy]) await guest.ask('join_room', { code });
    await ada.sees('Remove Cy');
    assert.deepEqual(centreOf(ada.find('Simple')), place);
    const { players } = await bo.ask('ready');
    await doubleClick(ada, `Remove ${players[1].name}`);
    await ada.press('Start now');
    await skipCountdown(bo);
    assert.deepEqual((await cy.next('watching')).racers.map(({ name }) => name), [players[0].name, 'Bo']);

    await bo.drop();
    await ada.sees('Bo is away');
    await resign(ada);
    await ada.sees('You’ve finished');
    await ada.keys('Escape');
    await ada.press('Back to your room');
    await ada.press('End race');
    await ada.sees('End the race for everyone?');
    await ada.press('Yes, end it');
    for (const text of ['Bo wins', 'Away', 'Didn’t finish']) await ada.sees(text);
  });

  test('a watcher keeps standings by time through a restart, and no countdown pulls them away', async (t) => {
    const server = await serverWithClock(t);
    const [slow, quick] = await joinAll(server, 'Tortoise', 'Hare');
    const { code } = await slow.ask('create_room', { ...KNOWN_RUN, rules: { seconds: 0, targetScore: 50 } });
    await quick.ask('join_room', { code });
    const ownWords = ['Tortoise', 'Hare'];
    const ada = await openDesktop(t, { server, ownWords });
    await enterRoom(ada, code);
    await ada.press('Watch');
    await ada.sees(`code ${code}`);
    for (const racer of [slow, quick]) await racer.ask('ready');
    await skipCountdown(quick);
    await slow.next('started');
    await quick.finish();
    await slow.ask('test_advance', { ms: 300_000 });
    await slow.finish();
    await ada.sees('Hare wins');
    await ada.sees(/^5:\d\d\.\d\d$/);
    await slow.ask('set_room', { mode: 'goals' });
    await ada.sees('Changed for the next race: Goals · 60 s');

    await ada.stop();
    const again = await openDesktop(t, { server, ownWords, home: ada.home });
    await again.sees('Hare wins');
    await again.press('Profile of Hare');
    await again.sees(/^Recent races$/i);
    for (const racer of [slow, quick]) await racer.ask('ready');
    await again.sees(/^A race is starting/);
    assert.ok(again.find(/^Recent races$/i), 'the countdown leaves her where she is');
    await skipCountdown(quick);
    await again.keys('Escape');
    for (const racer of [quick, slow]) await racer.ask('resign');
    await again.sees('Tortoise wins');
    for (const racer of [slow, quick]) await racer.ask('leave');
    await again.sees(/this room has closed/);
    await again.sees('Tortoise wins');
  });

  test('a guest starts without the host, and Back in mid-race leads on to the standings', async (t) => {
    const server = await serverWithClock(t);
    const [host, bo] = await joinAll(server, 'Host', 'Bo');
    const { code } = await host.ask('create_room', { ...KNOWN_RUN, seats: 3 });
    await bo.ask('join_room', { code });
    await bo.ask('ready');
    const ada = await openDesktop(t, { server });
    await enterRoom(ada, code);
    await ada.press('Ready');
    await ada.sees('Not ready', ({ widget }) => widget);
    assert.equal(ada.find('Start now'), undefined);
    await bo.ask('test_advance', { ms: HOLD_UP_MS });
    await ada.press('Start now');
    await skipCountdown(bo);
    await resign(ada);
    await ada.sees('You’ve finished');
    await ada.press('Back');
    await ada.sees('Back to your room');
    await bo.ask('resign');
    await ada.sees('Bo wins');
  });

  test('a rival who leaves early is replaced, and a fourth duel says why it is unrated', async (t) => {
    const server = await serverWithClock(t);
    const rival = await join(server);
    const ada = await openDesktop(t, { server });
    await ada.press('Quick race');
    await ada.press('Skip');
    await ada.sees(/^Your rating/);
    await rival.ask('queue', { mode: 'battle' });
    await rival.next('countdown');
    await rival.ask('leave');
    await ada.sees('Your rival left before the start. Looking for another…');
    await ada.sees(/^Your rating/);

    await rival.ask('queue', { mode: 'battle' });
    for (let duel = 1; duel <= 3; duel++) {
      await skipCountdown(rival);
      await rival.move();
      await rival.ask('resign');
      await ada.sees(/ gave up the fight\.$/);
      if (duel === 3) await ada.sees(/^Only three duels a day .* so a rematch is not\.$/);
      await ada.press('Rematch');
      await rival.ask('ready');
    }
    assert.equal((await rival.next(({ type, round }) => type === 'room' && round === 4)).rated, false);
  });
});
