// What `gemrace-server suspects` catches and misses, as the tables of docs/suspects.md.
// Each kind of script has a server of its own, in test mode.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { query, valueOf } from '../fixtures/databases.js';
import { join } from '../support/client.js';
import { playPaced, suspectsOf, throwDuel } from '../support/paced.js';
import { programPath } from '../support/programs.js';
import { startServer } from '../support/server.js';
import { answers } from '../support/sudoku.js';

const PLAYERS = 10;
const GAMES = 10;
const [RANDOM, MEDIUM, STRONG] = [0, 1, 2];

let chanceState = 1;
function chance() {
  chanceState = (chanceState * 48271) % 2147483647;
  return chanceState / 2147483647;
}

const about = (ms, jitter = 0.5) => () => ms * (1 - jitter + 2 * jitter * chance());
const skill = (share) => () => (chance() < share ? STRONG : RANDOM);

const SCRIPTS = [
  ['Strong, 0.3 s', skill(1), about(300)],
  ['Strong, 0.7 s', skill(1), about(700)],
  ['Strong, 1.5 s', skill(1), about(1500)],
  ['Strong with 20% random moves, 0.3 s', skill(0.8), about(300)],
  ['Strong with 40% random moves, 0.3 s', skill(0.6), about(300)],
  ['Metronome: medium, exactly 1 s', () => MEDIUM, about(1000, 0)],
  ['Metronome: medium, a move every 2 s', () => MEDIUM, (sinceMoveMs) => 2000 - sinceMoveMs],
  ['Medium, 1 s ± 15%', () => MEDIUM, about(1000, 0.15)],
  ['Model player: skill 0.3, 1.5 s', skill(0.3), about(1500)],
  ['Model player: skill 0.6, 1.5 s', skill(0.6), about(1500)],
  ['Model player: skill 0.5, 0.7 s', skill(0.5), about(700)],
  ['Model player: skill 0.3, 0.4 s', skill(0.3), about(400)],
];

const advisor = spawn(programPath('gemrace-advisor'), { stdio: ['pipe', 'pipe', 'inherit'] });
const advice = createInterface({ input: advisor.stdout })[Symbol.asyncIterator]();

async function advise(strength, { board }, rules) {
  const whim = Math.floor(chance() * 2 ** 31);
  advisor.stdin.write(`${JSON.stringify({ rules, board, strength, whim })}\n`);
  return (await advice.next()).value;
}

async function withServer(use) {
  const server = await startServer({ args: ['--test-mode', '--no-rate-limits'] });
  return use(server).finally(() => server.stop());
}

async function countListed(server) {
  while (valueOf(server.db, 'SELECT count(*) FROM unreviewed') > 0) await sleep(200);
  return (await suspectsOf(server)).size;
}

async function tryScript(server, mode, strength, thinkMs) {
  const players = [];
  while (players.length < PLAYERS) players.push(await join(server));
  const choose = (state, rules) => advise(strength(), state, rules);
  const listed = [];
  for (let game = 1; game <= GAMES; game++) {
    for (const player of players) await playPaced(player, { mode, thinkMs, choose });
    if ([1, 3, GAMES].includes(game)) listed.push(await countListed(server));
  }
  const [{ accuracy, spread }] = query(server.db,
    'SELECT round(avg(accuracy)) AS accuracy, round(avg(spread)) AS spread FROM reviews');
  return [accuracy, `${spread}%`, listed.join(', ')];
}

const joinMany = (server, count) => Promise.all(Array.from({ length: count }, () => join(server)));

async function season(server, rivals) {
  for (const [at, rival] of rivals.entries()) {
    for (let duel = 0; duel < 2; duel++) await throwDuel(rival, rivals[(at + 1) % rivals.length]);
  }
}

async function solveSudoku(solver, thinkMs) {
  await solver.play({ game: 'sudoku' });
  for (const { cell, digit } of answers(solver.state.board.rows)) {
    await solver.ask('test_advance', { ms: Math.round(thinkMs()) });
    await solver.move(`${cell}=${digit}`);
  }
  await solver.next('over');
}

const TRICKS = {
  'Solves one Sudoku, with a digit every 3 s': (_, solver) => solveSudoku(solver, about(3000, 0)),
  'The same, every 1.5 to 4.5 s': (_, solver) => solveSudoku(solver, about(3000)),
  'Beats 7 new accounts': async (server, farmer) => {
    for (const rival of await joinMany(server, 7)) await throwDuel(farmer, rival);
  },
  'Beats 8 new accounts': async (server, farmer) => {
    for (const rival of await joinMany(server, 8)) await throwDuel(farmer, rival);
  },
  'Beats 3 new accounts three times each': async (server, farmer) => {
    for (const rival of await joinMany(server, 3)) {
      for (let duel = 0; duel < 3; duel++) await throwDuel(farmer, rival);
    }
  },
  'Beats 8 new accounts, each of which then erases itself': async (server, farmer) => {
    for (const rival of await joinMany(server, 8)) {
      await throwDuel(farmer, rival);
      await rival.ask('erase', { confirm: true });
    }
  },
  'Beats 12 accounts that first played 4 duels among themselves': async (server, farmer) => {
    const rivals = await joinMany(server, 12);
    await season(server, rivals);
    for (const rival of rivals) await throwDuel(farmer, rival);
  },
  'Beats 10 such accounts and 10 new ones, by turns': async (server, farmer) => {
    const rivals = await joinMany(server, 10);
    await season(server, rivals);
    for (const rival of rivals) {
      await throwDuel(farmer, rival);
      await throwDuel(farmer, await join(server));
    }
  },
};

const printRow = (cells) => process.stdout.write(`| ${cells.join(' | ')} |\n`);

for (const [name, strength, thinkMs] of SCRIPTS) {
  const cells = [name];
  for (const mode of ['classic', 'blitz']) {
    cells.push(...await withServer((server) => tryScript(server, mode, strength, thinkMs)));
  }
  printRow(cells);
}
advisor.stdin.end();
for (const [name, trick] of Object.entries(TRICKS)) {
  await withServer(async (server) => {
    await trick(server, await join(server));
    printRow([name, await countListed(server) ? 'Listed' : 'Missed']);
  });
}
