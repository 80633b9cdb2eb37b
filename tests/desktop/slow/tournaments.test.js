// Tournaments on the desktop when things go wrong, in a crowd, and as arenas.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { join } from '../../support/client.js';
import { skipCountdown } from '../../support/duels.js';
import { startRelay } from '../../support/relay.js';
import { fetched } from '../../support/scenario.js';
import { openDesktop } from '../harness.js';
import { enterAs, pretendBrowser, resign, serverWithClock, typeCode } from '../tournaments.js';

const HOUR_MS = 3_600_000;
const joinAll = (server, ...names) => Promise.all(names.map((name) => join(server, { name })));
const tableOf = async (server, code) => (await fetched(server, `/api/v1/tournaments/${code}`)).entries;

async function enter(desktop, code) {
  await typeCode(desktop, 'Tournaments', code);
  await enterAs(desktop, 'Ada');
}

describe('tournaments', { concurrency: 2 }, () => {
  test('an entrant keeps a round through a drop and both restarts, and is then removed', async (t) => {
    const server = await serverWithClock(t);
    const relay = await startRelay(server);
    t.after(() => relay.stop());
    const [host, bo] = await joinAll(server, 'Host', 'Bo');
    const { code } = await host.ask('create_tournament', { format: 'rounds', mode: 'blitz', rounds: 3 });
    await bo.ask('join_tournament', { code });
    const ada = await openDesktop(t, { server: relay });
    await enter(ada, code);
    await ada.sees('Waiting for the organiser to start.');
    await host.ask('start_tournament');
    await skipCountdown(bo);
    await ada.swap(await ada.hint());
    await ada.sees('Place 1 of 2');
    relay.refuse();
    relay.cut();
    await ada.sees('Reconnecting…');
    await server.stop();
    const revived = await serverWithClock(t, { db: server.db, port: server.port });
    relay.accept();
    await ada.gone('Reconnecting…');
    const hostAgain = await join(revived, { token: host.welcome.token });
    await ada.stop();

    const again = await openDesktop(t, { server: relay, home: ada.home });
    await again.sees('Place 1 of 2');
    await hostAgain.ask('end_round', { code });
    await again.sees('Round 1: place 1 of 2');
    await again.stop();

    const last = await openDesktop(t, { server: relay, home: ada.home });
    await last.sees('Round 1: place 1 of 2');
    const { entries } = await hostAgain.ask('start_tournament', { code });
    await hostAgain.ask('test_advance', { ms: 3000 });
    await last.sees('board idle');
    await hostAgain.ask('remove_entrant', { code, playerId: entries[0].playerId });
    await last.gone('Resign');
    await last.sees('The organiser has removed you from that tournament.');
    await last.sees('Bo');
    assert.equal(last.find('Enter'), undefined);
  });

  test('a latecomer finds her row in a crowd, leaves, and comes back with her points', async (t) => {
    const server = await serverWithClock(t);
    const guests = Array.from({ length: 30 }, (_, index) => `Guest ${index}`);
    const [host, ...crowd] = await joinAll(server, 'Host', ...guests);
    const { code } = await host.ask('create_tournament', { format: 'rounds', mode: 'blitz', rounds: 3 });
    for (const guest of crowd) await guest.ask('join_tournament', { code });
    async function playRound(players) {
      await host.ask('start_tournament');
      await skipCountdown(crowd[0]);
      for (const guest of crowd.slice(1)) await guest.next('started');
      for (const guest of players) await guest.move();
    }
    await playRound(crowd.slice(0, 20));
    const ada = await openDesktop(t, { server });
    await enter(ada, code);
    await ada.sees('This round began without you. You play from the next.');
    await host.ask('end_round');
    await ada.sees('You missed round 1.');
    await ada.sees('Ada');
    await ada.keys('End');
    await ada.sees('Guest 29');

    await ada.keys('Escape', 'Escape');
    await ada.sees('Back to your tournament');
    await playRound(crowd.slice(15, 25));
    await ada.swap(await ada.hint());
    await ada.sees(/^Place \d+ of 31$/);
    await resign(ada);
    await ada.sees('30 players are still playing.');
    await host.ask('end_round');
    await ada.sees(/^\+\d+ points · Up \d+ places?$/);
    await ada.press('Leave the tournament');
    await ada.press('Leave it');
    await ada.sees('You have left. Your points are kept.');
    await ada.press('Enter again');
    await ada.sees('Leave the tournament');
    await host.ask('end_tournament');
    await ada.sees('Podium');
    await ada.sees(/^You (won|finished)/);
  });

  test('practice gives way to a round of any game, which is played again after a crash', async (t) => {
    const server = await serverWithClock(t);
    const host = await join(server, { name: 'Host' });
    const { code } = await host.ask('create_tournament', { format: 'rounds', game: 'sudoku', rounds: 1 });
    await host.ask('join_tournament', { code });
    const ada = await openDesktop(t, { server });
    await enter(ada, code);
    await ada.sees(/^You’re in/);
    await ada.press('Practise meanwhile');
    await ada.press('Play');
    await ada.sees('Skip');
    await host.ask('start_tournament');
    await ada.sees('Place 1 of 2');
    await ada.sees('Resign');

    await server.kill();
    const revived = await serverWithClock(t, { db: server.db, port: server.port });
    await ada.sees('Leave the tournament');
    assert.equal(ada.find(/round 0/), undefined);
    const hostAgain = await join(revived, { token: host.welcome.token });
    await hostAgain.ask('start_tournament', { code });
    await ada.sees('Resign');
  });

  test('a later tournament shows its time in her zone, and her entry outlasts other games', async (t) => {
    const server = await serverWithClock(t);
    const host = await join(server, { name: 'Host' });
    const day = new Date(Date.now() + 72 * HOUR_MS).toISOString().slice(0, 10);
    const { code } = await host.ask('create_tournament', { format: 'arena', startsAt: `${day}T10:00:00Z` });
    const browser = pretendBrowser();
    const ada = await openDesktop(t, { server, env: { ...browser.env, TZ: 'Asia/Kolkata' } });
    await typeCode(ada, 'Tournaments', 'nothing');
    await ada.sees('A code has 5, 6, 8 or 9 letters and digits.');
    await ada.press('Organise a tournament');
    assert.equal(await browser.opened(), `${server.url}/#/organise`);
    await ada.keys('Escape');
    await typeCode(ada, 'Tournaments', 'ZZZZZZ');
    await ada.sees('No such tournament');
    await ada.keys('Escape', 'Escape');
    await enter(ada, code);
    await ada.sees(/^You’re in/);
    await ada.sees(/^Starts .* 15:30 /);
    await ada.keys('Escape');
    await ada.sees('Entered');
    await ada.keys('Escape');

    await ada.press('Play with friends');
    await ada.press('Room code');
    await ada.enter('ZZZZZ');
    await ada.press('New room');
    await ada.sees(/^code /);
    await ada.keys('Escape');
    await ada.press('Battle');
    await ada.press('Simple bot');
    await ada.press('Skip');
    await ada.sees('vs');
    assert.deepEqual((await tableOf(server, code)).map(({ name }) => name), ['Ada']);
  });

  test('an arena warms her up, pairs her, counts her streak, and gives her profile a podium', async (t) => {
    const server = await serverWithClock(t);
    const [host, bo] = await joinAll(server, 'Host', 'Bo');
    const { code } = await host.ask('create_tournament', { format: 'arena', mode: 'battle', minutes: 10 });
    const ada = await openDesktop(t, { server });
    await enter(ada, code);
    await ada.sees(/^You’re in/);
    await host.ask('start_tournament');
    await ada.sees('Finding your next rival…');
    await ada.sees(/ · Warm-up$/);
    await ada.sees('board idle');

    await bo.ask('join_tournament', { code });
    for (const standing of ['2 points', '4 points', '8 points']) {
      await bo.next('countdown');
      await ada.sees('vs');
      await bo.next('started');
      await ada.swap(await ada.hint());
      await bo.move();
      await bo.ask('resign');
      await ada.sees(`Place 1 of 2 · ${standing}`);
      if (standing === '4 points') await ada.sees(/^2 wins in a row · Your next game counts double!/);
    }
    await ada.keys('Escape');
    await ada.sees('Leave the tournament');
    await ada.keys('Escape');
    await ada.sees('You have left. Your points are kept.');
    await host.ask('end_tournament');
    await ada.press('Tournaments');
    await ada.press('Battle arena');
    await ada.sees('You won the tournament!');
    await ada.press('Ada');
    await ada.sees(/^Battle · 2 players · /);
  });

  test('the menu announces the hourly arena, and leads into it', async (t) => {
    const server = await serverWithClock(t);
    const bo = await join(server, { name: 'Bo' });
    const upcoming = async () => (await bo.ask('activity')).arena;
    while ((await upcoming()).phase !== 'waiting') await bo.ask('test_advance', { ms: HOUR_MS / 6 });
    const { code } = await upcoming();
    const ada = await openDesktop(t, { server });
    await ada.sees(/^Hourly arena · Starts /);
    await ada.press('Hourly arena');
    await ada.sees('Nobody has entered yet.');
    await ada.keys('Return');
    await ada.sees(/^You’re in/);
    await ada.keys('Escape');
    await ada.sees('Back to your tournament');
    const { nextInMs } = await bo.ask('join_tournament', { code });
    await bo.ask('test_advance', { ms: nextInMs });
    await ada.sees('vs');
  });
});
