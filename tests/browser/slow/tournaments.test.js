// Tournaments as they really go: people come late, wander off, reload and are renamed.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { join } from '../../support/client.js';
import { startServer } from '../../support/server.js';
import { openHarness, SERVER_ARGS } from '../harness.js';
import { COUNTDOWN_MS, enterAs, PHONE, testServer, THINKING_MS } from '../tournaments.js';

const { visit, close } = await openHarness();
after(close);

const WARM_UP_WAIT_MS = 6000;
const BREATHER_MS = 5000;

test('an entrant who practises, goes Back, reloads and leaves loses nothing', async (t) => {
  const { server, bo, skip, stopLast } = await testServer(t);
  const { code } = await bo.ask('create_tournament', { format: 'rounds', mode: 'blitz', rounds: 3 });
  await bo.ask('join_tournament', { code });
  const ada = await visit(t, { at: server, path: `#/t/${code}` });
  const late = await visit(t, { at: server, ...PHONE });
  stopLast();
  await enterAs(ada, 'Ada');
  await ada.sees('You’re in');
  await ada.start(() => ada.press('Practise meanwhile'));

  await bo.ask('start_tournament');
  await ada.page.locator('.countdown').getByText('Round 1 of 3').waitFor();
  assert.equal((await ada.start(() => skip(COUNTDOWN_MS))).tournamentCode, code);
  await skip(THINKING_MS);
  await ada.move();
  await skip(THINKING_MS);
  await ada.page.goBack();
  await ada.page.waitForURL(`**/#/t/${code}`);
  assert.ok((await ada.start(() => ada.page.reload())).resumed);

  await late.page.goto(`${server.url}/#/t/${code}`);
  await enterAs(late, '<b>Cy</b>');
  await late.sees('This round began without you. You play from the next.');
  await ada.press('Resign');
  await ada.press('Yes, resign');
  await ada.sees('1 player is still playing.');
  await bo.ask('end_round');
  for (const text of ['Round 1: place 1 of 2', '+2 points', '<b>Cy</b>']) await ada.sees(text);

  await ada.press('Back');
  await ada.press('Stay in');
  await ada.press('Leave');
  await ada.page.getByRole('dialog').getByRole('button', { name: 'Leave' }).click();
  await ada.sees('You have left. Your points are kept.');
  await ada.press('Enter again');
  await ada.sees('Waiting for the organiser to start the next round.');
  await ada.page.goto(server.url);
  await ada.follow('Back to your tournament');
  await ada.page.locator('.hall-list .own').getByLabel('2 points').waitFor();
});

test('an organiser schedules, changes, locks, renames, promotes, removes, and finds it again', async (t) => {
  const { server, bo, stopLast } = await testServer(t);
  const host = await visit(t, { at: server, timezoneId: 'Asia/Kolkata' });
  const guest = await visit(t, { at: server, timezoneId: 'America/Lima', ...PHONE });
  stopLast();
  const { page } = host;
  await host.follow(/^Tournaments/);
  await host.press('Organise a tournament');
  await page.getByLabel('Name (optional)').fill('Puzzle night');
  await page.getByLabel('Game').selectOption('sudoku');
  const day = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  await page.getByLabel('Start by itself').fill(`${day}T19:00`);
  await host.button('Create').dblclick();
  const { code, startsAt, game } = await host.nth('tournament');
  assert.deepEqual([game, startsAt], ['sudoku', `${day}T13:30:00.000Z`]);
  await guest.page.goto(`${server.url}/#/t/${code}`);
  await guest.sees(/Starts .* 08:30/);

  await host.press('Settings');
  await page.getByLabel('Start by itself').fill('');
  await page.getByLabel('Rounds', { exact: true }).fill('2');
  await host.press('Save');
  await bo.ask('join_tournament', { code });
  const crowd = await Promise.all(Array.from({ length: 64 }, () => join(server)));
  for (const player of crowd) await player.ask('join_tournament', { code });
  await page.getByLabel('Lock entry').click();
  for (const text of ['2 rounds', 'The organiser has locked entry']) await guest.sees(text);
  await host.press('Show more');
  await page.locator('.hall-list li').nth(crowd.length).waitFor();

  await host.press('Manage Bo');
  await page.getByLabel('Name in this tournament').fill('Bob');
  await host.press('Rename');
  await host.press('Manage Bob');
  await host.press('Make co-host');
  await bo.next(({ role }) => role === 'cohost');
  await host.press('Manage Bob');
  for (let times = 0; times < 2; times++) await host.press('Remove from the tournament');
  assert.equal((await bo.next('left')).reason, 'removed');

  await page.goto(`${server.url}/#/tournaments`);
  await page.reload();
  await host.follow(/^Puzzle night/);
  await host.button('Start round 1').waitFor();
  assert.equal(host.sent.filter(({ type }) => type === 'create_tournament').length, 1);
});

test('a lone entrant of an arena warms up, until a rival comes; and a streak counts double', async (t) => {
  const { server, bo, skip, stopLast } = await testServer(t);
  const { code } = await bo.ask('create_tournament', { format: 'arena', mode: 'battle' });
  const ada = await visit(t, { at: server, path: `#/t/${code}`, ...PHONE });
  stopLast();
  await enterAs(ada, 'Ada');
  await ada.sees('You’re in, Ada!');
  await bo.ask('start_tournament');
  await ada.sees('Finding your next rival…');
  await skip(WARM_UP_WAIT_MS);
  await ada.nth('countdown');
  assert.ok((await ada.start(() => skip(COUNTDOWN_MS))).warmUp);
  await ada.sees('No points, until a rival is free');

  await bo.ask('join_tournament', { code });
  for (const [index, points] of [2, 2, 4].entries()) {
    // Real time passes too, so skipping the breather may already start the game.
    await ada.start(async () => {
      if (index > 0) await skip(BREATHER_MS);
      await ada.nth('countdown', index + 2);
      await skip(COUNTDOWN_MS);
    });
    if (index === 0) await ada.start(() => ada.page.reload());
    await skip(THINKING_MS);
    await bo.move();
    await ada.move();
    await bo.ask('resign');
    await ada.sees(`+${points} points`);
  }
  await ada.page.getByLabel('3 wins in a row').waitFor();
  await bo.ask('end_tournament');
  await ada.sees('You won the tournament!');
});

test('a wrong code, or a finished tournament’s, leads somewhere', async (t) => {
  const { server, bo, stopLast } = await testServer(t);
  const { code } = await bo.ask('create_tournament', { format: 'rounds' });
  await bo.ask('end_tournament');
  const ada = await visit(t, { at: server, path: '#/t/ZZZZZZ' });
  stopLast();
  await ada.sees('No such tournament');
  await ada.press('Enter a code');
  await ada.page.keyboard.type('ab\n');
  await ada.sees('A code has 5, 6, 8 or 9 letters and digits.');
  await ada.page.getByLabel('Have a code?').fill(`${server.url}/screen#${code}`);
  await ada.press('Join');
  await ada.sees('It ended before any game was played.');
});

test('after kill -9 the page plays the round again, and a removal ends its game', async (t) => {
  const { server, bo, skip } = await testServer(t);
  const { code } = await bo.ask('create_tournament', { format: 'rounds', mode: 'blitz' });
  const ada = await visit(t, { at: server, path: `#/t/${code}`, dropsConnections: true });
  await enterAs(ada, 'Ada');
  await ada.sees('You’re in, Ada!');
  await bo.ask('start_tournament');
  const first = await ada.start(() => skip(COUNTDOWN_MS));
  await server.kill();

  const { db, port } = server;
  const again = await startServer({ args: [...SERVER_ARGS, '--test-mode'], db, port });
  t.after(() => again.stop());
  const host = await join(again, { token: bo.welcome.token });
  await ada.nth('welcome', 2);
  await ada.page.locator('.hall').waitFor();
  const second = await ada.start(async () => {
    await host.ask('start_tournament', { code });
    await host.ask('test_advance', { ms: COUNTDOWN_MS });
  });
  assert.deepEqual([first.round, second.round], [1, 1]);

  await host.ask('remove_entrant', { code, playerId: ada.all('welcome')[0].player.id });
  await ada.page.locator('.hall').getByText('The organiser has removed you').waitFor();
  await ada.press('Watch');
  await ada.sees('Nobody has entered yet.');
});
