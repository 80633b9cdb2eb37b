// Blitz and Battle on the desktop, against a real server.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../../support/client.js';
import { startRelay } from '../../support/relay.js';
import { replayOf, serverFor } from '../../support/scenario.js';
import { centreOf, openDesktop } from '../harness.js';

const TEST_MODE = ['--no-rate-limits', '--test-mode'];
const GAME_MS = 90_000;
const movesOf = (replay) => replay.moves.filter(([, move]) => !move.startsWith('+'));

async function enterRoom(desktop, code) {
  await desktop.press('Play with friends');
  await desktop.press('Room code');
  await desktop.enter(code);
}

/** Bo, a scripted player, opens a room and races the desktop in it. Gives Bo, and the desktop's run. */
async function raceBo(server, desktop, fields, beforeStart = async () => {}) {
  const bo = await join(server, { name: 'Bo' });
  const { code } = await bo.ask('create_room', fields);
  await enterRoom(desktop, code);
  await desktop.sees('Ready');
  await beforeStart(code);
  await bo.ask('ready');
  await desktop.press('Ready');
  const { racers } = await bo.next('started');
  return { bo, runId: racers.find(({ name }) => name !== 'Bo').runId };
}

/** Plays hints until a move sends frost. */
async function attack(client) {
  while ((await client.move()).frost.sent === 0);
}

async function clickCells(desktop, ...names) {
  const cells = await Promise.all(names.map((name) => desktop.sees(`cell ${name}`)));
  await desktop.input(...cells.flatMap((cell) => ['mousemove', ...centreOf(cell), 'click', 1]));
}

test('through lag, a dropped line and a restart, frost stays put until the knockout', async (t) => {
  const first = await serverFor(t, { args: TEST_MODE });
  const relay = await startRelay(first, { delayMs: 100 });
  t.after(() => relay.stop());
  const ada = await openDesktop(t, { server: relay });
  const watcher = await openDesktop(t, { server: first });
  const { bo, runId } = await raceBo(first, ada, { mode: 'battle' }, async (code) => {
    await enterRoom(watcher, code);
    await watcher.press('Watch');
  });
  await attack(bo);
  await ada.sees(`Tug of war: ${-bo.state.score}`);
  const cell = (await ada.sees(/^frozen /)).label.slice('frozen '.length);
  await watcher.sees(`Tug of war: ${bo.state.score}`);
  const release = relay.hold();
  await clickCells(ada, cell);
  await ada.sees('Frozen!');
  release();

  relay.refuse();
  relay.cut();
  await ada.sees('Reconnecting…');
  relay.accept();
  await ada.gone('Reconnecting…');
  await ada.sees(`frozen ${cell}`);

  await first.stop();
  await ada.sees(/restart/i);
  const server = await serverFor(t, { args: TEST_MODE, db: first.db, port: first.port });
  await ada.sees(/^Waiting for/);
  const back = await join(server, { token: bo.welcome.token });
  await back.next('started');
  await ada.sees('board idle');
  await ada.sees(`frozen ${cell}`);
  await ada.sees(`Tug of war: ${-bo.state.score}`);

  const ended = back.finish();
  await ada.sees('Knocked out', undefined, GAME_MS);
  await watcher.sees('Knockout!');
  assert.equal((await ended).reason, 'won');
  await ada.sees('Rematch');
  await watcher.gone('Knockout!');
  assert.deepEqual(movesOf(await replayOf(server, runId)), []);
});

test('a swap made during a move is held through the rival’s moves, and a forfeit is told', async (t) => {
  const server = await serverFor(t);
  const ada = await openDesktop(t, { server, size: [420, 760] });
  const rules = { swapMs: 1000, stepMs: 1000, lead: 1_000_000 };
  const { bo, runId } = await raceBo(server, ada, { mode: 'battle', rules });
  await ada.sees('board idle');
  // Both boards are dealt alike, so Bo's hints are Ada's.
  const opening = bo.state.hint;
  const sequel = (await bo.move()).state.hint;
  const boMoved = bo.move();
  await clickCells(ada, ...`${opening}${sequel}`.match(/../g));
  await boMoved;
  await bo.next(({ type, state }) => type === 'rival' && state.ply === 2);
  await ada.keys('t');
  await bo.ask('resign');
  await ada.sees('Your rival gave up');
  await bo.next('standings');
  assert.deepEqual(movesOf(await replayOf(server, runId)).map(([, move]) => move), [opening, sequel]);
});

test('a rated battle veils the rival, and shows the bar', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const bo = await join(server, { name: 'Bo' });
  const ada = await openDesktop(t, { server });
  await ada.press('Quick race');
  await ada.press('Skip');
  await bo.ask('queue', { mode: 'battle' });
  await bo.next('started');
  await bo.move();
  await ada.sees(`Tug of war: ${-bo.state.score}`);
  await ada.sees('Hidden until you finish');
});

test('Blitz’s result waits for the finale, in the game and in its replay', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const clock = await join(server);
  const ada = await openDesktop(t, { server });
  await ada.press('Blitz');
  await ada.sees('Step 1 of 3');
  await ada.press('Skip');
  await ada.sees('Step 1 of 4');
  await ada.press('Skip');
  await ada.sees('Heat: ×1');
  // A special that has just been made is still on the board.
  while (!ada.find('Heat: ×1.2')) {
    await ada.swap(await ada.hint());
    await ada.sees('board idle');
  }
  await clock.ask('test_advance', { ms: 60_000 });
  await ada.sees('Finale!');
  assert.equal(ada.find('result ready'), undefined);
  await ada.sees('Press to skip');
  await ada.sees('result ready');
  await ada.press(/^(Watch|Replay)/);
  await ada.press('2×');
  await ada.sees('Finale!', undefined, GAME_MS);
});
