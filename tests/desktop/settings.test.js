// The desktop client's settings, and its keys on other layouts.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { launch, scratchFolder } from '../support/programs.js';
import { answers, CELL_NAMES } from '../support/sudoku.js';
import { eventually } from '../support/wait.js';
import { Desktop, desktopEnvironment, openDesktop } from './harness.js';

/** X's numbers for keys' places, which xdotool takes as they are. */
const PLACES = { a: 38, j: 44, keypadLeft: 83, keypadRight: 85 };

const fileIn = (home) => join(home, 'gemrace/settings.json');
const storedIn = (home) => JSON.parse(readFileSync(fileIn(home), 'utf8'));

function homeWith(settings) {
  const home = scratchFolder();
  mkdirSync(join(home, 'gemrace'));
  writeFileSync(fileIn(home), JSON.stringify({ version: 1, ...settings }));
  return home;
}

test('settings are saved beside older ones, and keys go by place on a Russian layout', async (t) => {
  const older = { muted: true, resultSeen: true, servers: { 'ws://127.0.0.1:1/ws': { token: 'kept' } } };
  const home = homeWith({ ...older, volume: 35, repeatMs: 'fast' });
  const ada = await openDesktop(t, { home, args: ['--offline'] });
  execFileSync('setxkbmap', ['-display', ada.display.name, 'ru']);
  await ada.press('Settings');
  for (const label of ['35%', '40 ms']) await ada.sees(label);
  await ada.press('Drop, key 1');
  await ada.keys(PLACES.j);
  await ada.sees('Ф');
  await ada.press('Hold, key 1');
  await ada.keys('Left');
  await ada.sees('That key was for Left, which now has С or Ф.');
  for (const label of ['Reduced', 'Off', 'Window size next']) await ada.press(label);
  await ada.sees('1024 × 640');
  const { keys, ...rest } = storedIn(home);
  assert.deepEqual([keys.drop, keys.left], [['KeyJ', 'Enter'], ['KeyC', 'KeyA']]);
  assert.deepEqual(rest, { ...rest, ...older, reducedMotion: true, hints: false, window: [1024, 640] });

  await ada.resize(900, 600);
  for (const label of ['Back', 'Arcade', /^Play.*Falling Blocks/]) await ada.press(label);
  for (const [move, key] of [['left', PLACES.a], ['drop', PLACES.j], ['hold', PLACES.keypadLeft]]) {
    await ada.sees(`hint ${move}`);
    await ada.keys(key);
  }
  await ada.sees('hint cw');
});

test('the window opens at its stored size, and a dragged one is stored', async (t) => {
  const ada = await openDesktop(t, { args: ['--offline'], size: [720, 520] });
  ada.program.child.kill('SIGTERM');
  await ada.program.exited;
  const home = homeWith(storedIn(ada.home));
  const env = { ...desktopEnvironment(home), DISPLAY: ada.display.name };
  const again = new Desktop(launch('gemrace', ['--offline'], { env }), home, { stop() {} });
  const isRestored = () => again.screen.width === 720 && again.screen.height === 520;
  await eventually(isRestored).finally(() => again.stop());
});

test('neither a spent digit nor a keypad arrow is a mistake in Sudoku', async (t) => {
  const ada = await openDesktop(t, { args: ['--offline', '--game', 'sudoku'] });
  for (const label of ['Play', 'Skip']) await ada.press(label);
  await ada.sees('Restart');
  await ada.sees('board idle');
  const labelOf = (cell) => ada.find(new RegExp(`^cell ${cell} `)).label;
  const blanks = answers(CELL_NAMES.map((cell) => labelOf(cell)[8]));
  const withDigit = (wanted) => blanks.filter(({ digit }) => digit === wanted);
  const [scarcest] = blanks.map(({ digit }) => withDigit(digit)).sort((a, b) => a.length - b.length);
  const other = blanks.find(({ digit }) => ![scarcest[0].digit, '4', '6'].includes(digit));
  for (const { cell, digit } of scarcest) {
    await ada.press(labelOf(cell));
    await ada.keys(digit);
  }
  await ada.sees('done');
  await ada.press(labelOf(other.cell));
  await ada.press(`digit ${scarcest[0].digit}`);
  await ada.keys(scarcest[0].digit, PLACES.keypadRight, PLACES.keypadLeft, other.digit);
  await eventually(() => labelOf(other.cell)[8] === other.digit);
  await ada.sees('board idle');
  await ada.sees('0/5');
});
