// The console's pages about the server, and the ways in to it.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import net from 'node:net';
import { after, test } from 'node:test';
import { connect, join } from '../../support/client.js';
import { skipCountdown } from '../../support/duels.js';
import { serverFor, TEST_MODE } from '../../support/scenario.js';
import { eventually } from '../../support/wait.js';
import { atSchool, lookAt, sceneIs } from '../big-screen.js';
import { lookAtConsole, openConsole, shell } from '../console.js';
import { openHarness } from '../harness.js';
import { operatedServer } from '../operating.js';
import { formatted, Visitor } from '../visitor.js';

const { visit, close } = await openHarness();
after(close);

const stageFor = (t) => serverFor(t, { args: TEST_MODE });
const joinAll = (server, names) => Promise.all(names.map((name) => join(server, { name })));
const headed = ({ page }, name) => page.getByRole('heading', { name, level: 1 }).waitFor();
const cellsOf = ({ page }) => page.locator('tbody tr').evaluateAll((rows) => (
  rows.map((row) => [...row.cells].map((cell) => cell.textContent))
));

test('a visitor is sent to the game, and later its cookie alone lets them in', async (t) => {
  const server = await stageFor(t);
  const desk = await visit(t, { at: server, path: 'console' });
  await headed(desk, 'This browser has no player yet');
  await lookAtConsole(desk, 'visitor');
  assert.deepEqual(desk.sent, []);

  await desk.follow('Open the game');
  const { player } = await desk.nth('welcome');
  await eventually(async () => (await desk.page.context().cookies()).length > 0);
  await desk.page.goto(`${server.url}/console`);
  await desk.sees(`You are ${player.name}`);
  await lookAtConsole(desk, 'no-role');
  await desk.press('Try again');
  await desk.sees('Still no role.');

  await shell(server, 'promote', player.id);
  for (const script of ['localStorage.clear()', 'localStorage["gemrace.token"] = "0".repeat(32)']) {
    await desk.page.evaluate(script);
    await desk.page.reload();
    await headed(desk, 'Now');
  }
});

test('Now counts players, games and moves, by keyboard too, and the funnel has their levels', async (t) => {
  const server = await stageFor(t);
  const [ada, bo] = await joinAll(server, ['Ada', 'Bo']);
  await ada.play({ mode: 'campaign' });
  for (let made = 0; made < 2; made++) await ada.move();
  await ada.ask('resign');
  const desk = await openConsole(t, visit, server, '');
  await desk.sees('2 in all');
  await ada.ask('test_advance', { ms: 120_000 });
  await bo.play({ mode: 'campaign' });
  await bo.move();

  await desk.sees('3 in all');
  await desk.sees('Healthy');
  const read = (selector) => desk.page.locator(selector).allTextContents();
  assert.deepEqual(await read('.now-figure b'), ['3', '1', '0', '0', '0']);
  assert.deepEqual(await read('.chart-reading'), ['Peak 3', '2 in all', '3 in all']);
  const moves = desk.page.getByRole('slider', { name: 'Moves' });
  await moves.press('Home');
  assert.equal(await moves.getAttribute('aria-valuenow'), '0');
  await moves.press('ArrowRight');
  assert.equal(await moves.getAttribute('aria-valuenow'), '1');
  assert.match((await read('.chart-reading'))[2], /^\d at \d\d:\d\d$/);
  await lookAtConsole(desk, 'now');

  await desk.page.getByLabel('Last day').check();
  await desk.follow('Funnel');
  await desk.sees('Campaign');
  assert.deepEqual((await cellsOf(desk))[0].slice(0, 2), ['1', '2']);
  await lookAtConsole(desk, 'funnel');
  await desk.page.goBack();
  await desk.page.reload();
  await desk.sees('3 in all');
  assert.ok(await desk.page.getByLabel('Last day').isChecked());
});

test('under a sub-path, a room is watched and closed, and so is a tournament', async (t) => {
  const server = await stageFor(t);
  const [ada, bo, host] = await joinAll(server, ['<i>Ada', 'Bo', 'Cy']);
  const { code } = await ada.ask('create_room', { mode: 'classic' });
  await bo.ask('join_room', { code });
  const cup = await host.ask('create_tournament', { format: 'rounds', mode: 'blitz', name: '<b>Rude' });
  const desk = await openConsole(t, visit, server, 'live', await atSchool(t, server));
  await desk.sees('<b>Rude');
  await lookAtConsole(desk, 'live');
  await desk.page.getByLabel('Search').fill('Bo');
  await desk.sees('No tournament matches.');

  await desk.follow(`Watch room ${code}`);
  await desk.sees('No race is under way.');
  for (const racer of [ada, bo]) await racer.ask('ready');
  await skipCountdown(ada);
  await ada.move();
  const expected = JSON.stringify([['<i>Ada', formatted(ada.state.score)], ['Bo', '0']]);
  const showsBoards = () => eventually(async () => {
    await host.ask('test_advance', { ms: 200 });
    return JSON.stringify(await desk.racers()) === expected;
  });
  await showsBoards();
  await desk.page.reload();
  await showsBoards();
  await lookAtConsole(desk, 'room');
  await desk.button('Close the room').dblclick();
  await lookAtConsole(desk, 'closing');
  await desk.press('Close the room');
  await desk.sees('This room has closed.');
  assert.equal((await bo.next('left')).reason, 'closed');
  await desk.page.reload();
  await desk.sees('No such room is open.');

  await desk.follow('All rooms');
  const opening = desk.page.context().waitForEvent('page');
  await desk.follow(`Watch tournament ${cup.code}`);
  const screen = new Visitor(await opening);
  await sceneIs(screen, 'lobby');
  await desk.press(`Close tournament ${cup.code}`);
  await desk.page.getByLabel('Remove its name too').check();
  await desk.press('Close the tournament');
  await sceneIs(screen, 'finished');
  await desk.page.getByText('<b>Rude').waitFor({ state: 'detached' });
  assert.equal(await screen.page.getByText('<b>Rude').count(), 0);
});

test('announcements reach players and a big screen, and a draft outlasts a refusal', async (t) => {
  const server = await stageFor(t);
  const ada = await join(server);
  const { code } = await ada.ask('create_tournament', { format: 'rounds', mode: 'blitz' });
  const screen = await visit(t, { at: server, path: `screen#${code}` });
  await sceneIs(screen, 'lobby');
  const desk = await openConsole(t, visit, server, 'announcements');
  const standing = desk.page.getByLabel('New notice');
  await standing.fill('Cup \u202eon Friday');
  await desk.press('Put on the menu');
  await desk.sees('direction-changing');
  await desk.follow('Now');
  await desk.page.goBack();
  assert.equal(await standing.inputValue(), 'Cup \u202eon Friday');
  await standing.fill('<b>Cup</b> on Friday');
  await desk.button('Put on the menu').dblclick();
  await desk.sees('Showing');
  await lookAtConsole(desk, 'announcements');
  await desk.press('Take it down');

  for (const text of ['<b>Lunch</b> is at one', 'Please sit down. '.repeat(29).trim()]) {
    await desk.page.getByLabel('Message').fill(text);
    await desk.press('Send to everyone');
    await desk.press('Send');
    await screen.sees(text);
    await lookAt(screen, `notice-${text.length}`);
  }
  const told = (await ada.drain()).filter(({ type }) => type === 'notice').map(({ text }) => text);
  assert.deepEqual(told.slice(0, 3), ['<b>Cup</b> on Friday', null, '<b>Lunch</b> is at one']);
});

test('words are blocked and allowed by keyboard, and the audit log turns its pages', async (t) => {
  const server = await stageFor(t);
  const [rat, ada] = await joinAll(server, ['BigRat', 'Ada']);
  const desk = await openConsole(t, visit, server, 'words');
  await desk.sees('No word is blocked.');
  await desk.page.getByLabel('Word or phrase').fill('rat');
  await desk.page.keyboard.press('Enter');
  const holder = desk.page.getByRole('link', { name: 'BigRat' });
  assert.equal(await holder.getAttribute('href'), `#/player/${rat.welcome.player.id}`);
  assert.equal(await ada.refusal('rename', { name: 'Mr Rat' }), 'bad_name');
  await desk.button('Unblock rat').press('Enter');
  await desk.sees('No word is blocked.');
  await ada.ask('rename', { name: 'Mr Rat' });

  const line = await connect(server);
  const { token } = desk.client.welcome;
  for (let at = 0; at < 50; at++) await line.ask('console', { token, action: 'block', words: `word${at}` });
  await desk.page.reload();
  await desk.sees('word49');
  await lookAtConsole(desk, 'words');
  await desk.follow('Audit log');
  await desk.follow('Older');
  await desk.sees('Promoted');
  assert.deepEqual((await cellsOf(desk)).map((cells) => cells.slice(1, 4)), [
    ['Mira', 'Unblocked words', ''], ['Mira', 'Blocked words', ''], ['The shell', 'Promoted', 'Mira'],
  ]);
  await lookAtConsole(desk, 'audit');
  await desk.page.goBack();
  await desk.sees('word49');
  assert.equal((await cellsOf(desk)).length, 50);
});

test('it says when the server is away, and catches up when it is back', async (t) => {
  const server = await operatedServer(t);
  const desk = await openConsole(t, visit, server, 'words', { dropsConnections: true });
  await desk.sees('No word is blocked.');
  await server.stop();
  await desk.sees('The connection is lost.');
  await server.command('block', 'toad');
  await server.start();
  await desk.button('Unblock toad').waitFor();
});

test('it goes on with the token of a new recovery code, once the game has stored that', async (t) => {
  const server = await stageFor(t);
  const desk = await openConsole(t, visit, server, 'audit');
  await desk.sees('Promoted');
  const { token } = await desk.client.ask('new_recovery_code');
  await headed(desk, 'The console is for moderators');
  const other = await Visitor.open(desk.page.context(), `${server.url}/screen`);
  await other.page.evaluate((value) => localStorage.setItem('gemrace.token', value), token);
  await headed(desk, 'Audit log');
});

test('behind a proxy that drops the Host header, it says so', async (t) => {
  const server = await serverFor(t, { args: ['--allowed-origins', '*'] });
  const sockets = [];
  const proxy = net.createServer((browser) => {
    const inner = net.connect(server.port, '127.0.0.1');
    const rehosted = (data) => data.toString('latin1').replace(/^Host: .*/m, 'Host: inner.test');
    browser.on('data', (data) => inner.write(rehosted(data), 'latin1'));
    inner.pipe(browser);
    sockets.push(...[browser, inner].map((socket) => socket.on('error', () => {})));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });
  const at = { url: `http://127.0.0.1:${proxy.address().port}` };
  const desk = await openConsole(t, visit, server, 'now', { at });
  await desk.sees('must pass on the Host header');
});
