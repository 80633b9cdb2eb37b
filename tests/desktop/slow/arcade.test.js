// The arcade, and the ways from it into every game.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { WebSocketServer } from 'ws';
import { scratchFolder } from '../../support/programs.js';
import { fetched, serverFor } from '../../support/scenario.js';
import { answers, CELL_NAMES } from '../../support/sudoku.js';
import { eventually } from '../../support/wait.js';
import { openDesktop } from '../harness.js';

const isTitled = (desktop, title) => eventually(() => desktop.screen.title === `${title} · Gemrace`);

async function solveSudoku(desktop) {
  await desktop.sees('board idle');
  const { items } = desktop.screen;
  const cell = (name) => items.find(({ label }) => label.startsWith(`cell ${name} `));
  const rows = CELL_NAMES.map((name) => cell(name).label.split(' ')[2]).join('').match(/.{9}/g);
  await desktop.input(...answers(rows).flatMap(({ cell: name, digit }) => {
    const { x, y, w, h } = cell(name);
    return ['mousemove', Math.round(x + w / 2), Math.round(y + h / 2), 'click', 1, 'key', digit];
  }));
}

test('each card leads through its tutorial to level 1, and a room can be set to each game', async (t) => {
  const server = await serverFor(t);
  const [, ...others] = (await fetched(server, '/api/v1/games')).games;
  const ada = await openDesktop(t, { server });
  await ada.press('Arcade');
  for (const { title, summary } of others) {
    await ada.sees(summary);
    await ada.press(`Play ${title}`);
    await ada.press('Skip');
    await ada.sees('Level: 1');
    await isTitled(ada, title);
    await ada.press('Arcade');
  }
  const last = others.at(-1).title;
  await ada.press(`Scores: ${last}`);
  await ada.sees('Live · 0 players'); // A level that was left doesn't rank.
  await ada.keys('Escape');
  await ada.press(`Friends: ${last}`);
  await ada.press('New room');
  for (const { title } of [...others].reverse()) {
    await ada.sees(`${title} · Level 1 · Friendly race`);
    await ada.press('Game previous');
  }
  await isTitled(ada, 'Race room');
});

test('offline, a win opens the next level, and its card remembers', async (t) => {
  const ada = await openDesktop(t, { args: ['--offline', '--game', 'sudoku'], size: [720, 520] });
  await ada.sees('Level 1');
  await ada.keys('Return');
  await ada.press('Skip');
  await ada.sees('Restart');
  await solveSudoku(ada);
  await ada.sees('result ready');
  await ada.press('Next level');
  await ada.sees('Level: 2');
  await ada.stop();

  const again = await openDesktop(t, { args: ['--offline'], home: ada.home });
  await again.press('Arcade');
  await again.sees(/^Sudoku: 1 of \d+ won, 3 stars$/);
  await again.sees(/^Match-3: 0 of \d+ won, 0 stars$/);
  assert.equal(again.find('Race: Sudoku'), undefined);
  await again.keys('Tab', 'Right', 'Right', 'Right', 'Return');
  await isTitled(again, 'Gear Works');
});

test('offline, what a crash would leave on disk has the moves so far', async (t) => {
  const ada = await openDesktop(t, { args: ['--offline', '--game', 'sudoku'] });
  await ada.press('Play');
  await ada.press('Skip');
  await ada.sees('Restart');
  await ada.sees('board idle');
  const labelOf = (cell) => ada.find(new RegExp(`^cell ${cell} `)).label;
  const [{ cell, digit }] = answers(CELL_NAMES.map((name) => labelOf(name)[8]));
  await ada.press(labelOf(cell));
  await ada.keys(digit);
  const saved = () => readFileSync(join(ada.settingsFolder, 'offline.json'), 'utf8');
  await eventually(() => saved().includes(`${cell}=${digit}`));

  const home = scratchFolder();
  cpSync(ada.settingsFolder, join(home, 'gemrace'), { recursive: true });
  const again = await openDesktop(t, { args: ['--offline'], home });
  await again.sees(new RegExp(`^cell ${cell} ${digit}`));
});

test('a game that only a newer server has is listed, and cannot be readied for', async (t) => {
  const room = {
    code: 'ABCDE', game: 'chess', mode: 'bullet', phase: 'lobby', seats: 2, players: [{ id: 'p' }],
  };
  const replies = {
    hello: { type: 'welcome', token: 'token', player: { id: 'p', name: 'Ada' }, features: ['rooms'] },
    games: { type: 'games', games: [{ id: 'chess', title: 'Chess', summary: 'Mate.', levels: -3 }, 7] },
    create_room: { type: 'room', ...room },
  };
  const newer = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  newer.on('connection', (socket) => socket.on('message', (data) => {
    const { type, id } = JSON.parse(data.toString());
    socket.send(JSON.stringify({ ...(replies[type] ?? { type: 'pong' }), id }));
  }));
  t.after(() => newer.close());
  await once(newer, 'listening');
  const server = { url: `127.0.0.1:${newer.address().port}` };
  const ada = await openDesktop(t, { server, ownWords: ['Chess', 'Mate.', 'chess · bullet'] });
  // The menu closes up once it hears how little this server offers.
  await ada.sees('Playing as Ada');
  await ada.press('Arcade');
  await ada.sees('Mate.');
  await ada.sees(/needs a newer Gemrace/);
  await ada.keys('Escape');
  await ada.press('Play with friends');
  await ada.press('New room');
  await ada.sees('Ready', ({ widget, enabled }) => widget && !enabled);
});
