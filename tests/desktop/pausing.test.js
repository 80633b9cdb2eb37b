// Life interrupts the desktop client: pausing, coming back, and never losing a game in one step.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { startRelay } from '../support/relay.js';
import { serverFor } from '../support/scenario.js';
import { answers, CELL_NAMES } from '../support/sudoku.js';
import { openDesktop } from './harness.js';

const NO_PLACE = /earns its stars but no leaderboard place/;

async function startLevel(t, game, options) {
  const desktop = await openDesktop(t, { size: [720, 520], ...options, args: ['--game', game] });
  await desktop.press('Play');
  await desktop.press('Skip');
  await desktop.sees('Pause');
  return desktop;
}

function firstBlank(desktop) {
  const { items } = desktop.screen;
  const digitAt = (cell) => items.find(({ label }) => label.startsWith(`cell ${cell} `)).label[8];
  return answers(CELL_NAMES.map(digitAt))[0];
}

test('a Sudoku outlasts Restart, idleness and a closed window, with its marks and mistakes', async (t) => {
  const server = await serverFor(t, { args: ['--test-mode'] });
  const ada = await startLevel(t, 'sudoku', { server });
  await ada.sees('board idle');
  const { cell, digit, wrong } = firstBlank(ada);
  const marked = `cell ${cell} . ${digit}`;
  await ada.keys(wrong, `shift+${digit}`);
  await ada.sees('1/5');
  await ada.press('Restart');
  await ada.press('Keep playing');
  await ada.sees(marked);

  await (await join(server)).ask('test_advance', { ms: 31 * 60_000 });
  await ada.sees(NO_PLACE);
  assert.equal(ada.find(/^cell /), undefined);
  await ada.press('Resume');
  await ada.sees(marked);
  await ada.stop();

  const again = await openDesktop(t, { server, home: ada.home });
  await again.press('Arcade');
  await again.press('Resume level 1 of Sudoku');
  await again.sees(marked);
  await again.sees('board idle');
  await again.keys(wrong, digit);
  await again.sees(`cell ${cell} ${digit}`);
  await again.sees('1/5');
  await again.press('Arcade');
  await again.press('Levels: Sudoku');
  await again.press('Resume');
  await again.press('Restart');
  await again.press('Start again');
  await again.sees('0/5');
});

test('Blocks pauses by key, Escape, a lost focus and a hidden window', async (t) => {
  const ada = await startLevel(t, 'blocks', { server: await serverFor(t) });
  const id = await ada.windowId();
  await ada.sees(/^well 0 /);
  await ada.keys('space');
  const { label } = await ada.sees(/^well 1 /);
  const interruptions = [
    () => ada.keys('p'),
    () => ada.keys('Escape'),
    async () => {
      const [, root] = /window:(\d+)/.exec(await ada.xdotool('mousemove', 1200, 800, 'getmouselocation'));
      await ada.xdotool('windowfocus', root);
      await ada.sees('Paused');
    },
    async () => {
      await ada.xdotool('windowunmap', id);
      await ada.sees('Paused');
      await ada.xdotool('windowmap', '--sync', id);
    },
  ];
  for (const interrupt of interruptions) {
    await interrupt();
    await ada.sees('Resume');
    assert.equal(ada.find(/^well /), undefined);
    await ada.resize(720, 520);
    await ada.keys('space');
    await ada.sees(label);
  }
});

test('a daily try is not left in one step, and its practice knows its day', async (t) => {
  const server = await serverFor(t, { args: ['--test-mode'] });
  const relay = await startRelay(server);
  t.after(() => relay.stop());
  const rival = await join(server, { name: 'Yesterday' });
  await rival.play({ mode: 'daily' });
  await rival.move();
  await rival.ask('resign');
  await rival.ask('test_date', { at: '2030-01-31T12:00:00Z' });

  const ada = await openDesktop(t, { server: relay });
  for (const label of ['Daily', 'Play today’s board', 'Start', 'Skip']) await ada.press(label);
  await ada.swap(await ada.hint());
  await ada.sees('Moves: 29');
  assert.equal(ada.find('Yesterday'), undefined);
  relay.refuse();
  relay.cut();
  await ada.press('Play offline');
  await ada.press('Wait for the server');
  relay.accept();
  await ada.sees('board idle');
  for (const label of ['Menu', 'End game', 'Daily', 'Practise']) await ada.press(label);
  await ada.swap(await ada.hint());
  await ada.sees('Moves: 29');
  await ada.press('Restart');
  await ada.press('Start again');
  await ada.sees('Moves: 30');
  await rival.ask('test_advance', { ms: 61_000 });
  await ada.sees('Ranked try');
  await ada.sees('#1');

  await ada.press('Click to play again');
  await ada.sees('Moves: 30');
  await rival.ask('test_date', { at: '2030-01-31T23:59:59Z' });
  await rival.ask('test_advance', { ms: 61_000 });
  await ada.sees('result ready');
  await ada.gone('Leaderboard');
});
