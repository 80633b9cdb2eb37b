// Sudoku in WebAssembly: the worked games, and the campaign's puzzles as the solver qqwing rates them.

import assert from 'node:assert/strict';
import { randomFillSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { engineCode } from '../../client/web/offline/code.js';
import { loadEngine } from '../../client/web/offline/engine.js';
import { createSaves } from '../../client/web/offline/saves.js';
import levels from '../../common/levels.json';
import { rateWithQqwing } from '../support/qqwing.js';

const SEEDS = Array.from({ length: 12 }, (_, index) => index.toString(16).padStart(32, '0'));

async function openEngine() {
  const clock = { nowMs: 0 };
  const saves = createSaves({ get: () => null, set() {} });
  const engine = await loadEngine(engineCode(), { sudoku: levels.sudoku }, {
    saves, random: randomFillSync, nowMs: () => clock.nowMs,
  });
  const send = (type, fields) => engine.handle({ type, id: 1, ...fields });
  const play = (fields) => send('play', { game: 'sudoku', ...fields }).find(({ id }) => id === 1);
  return { engine, clock, send, play };
}

async function playAsWritten({ rulesVersion, rules, seed, start, turns, last, reason }) {
  const { engine, clock, send, play } = await openEngine();
  const started = play({ rulesVersion, rules, seed });
  assert.deepEqual([started.rulesVersion, started.rules, started.state], [rulesVersion, rules, start]);
  let heard = [];
  for (const [atMs, move, score] of turns) {
    clock.nowMs = atMs;
    heard = send('move', { move });
    assert.equal(heard[0].state.score, score, `${seed} at ${atMs}`);
  }
  assert.deepEqual(heard[0].state, last);
  clock.nowMs = last.deadlineMs ?? clock.nowMs;
  assert.equal([...heard, ...engine.advance()].find(({ type }) => type === 'over').reason, reason);
}

for (const version of [1, 2]) {
  test(`the worked games of version ${version} play as written`, async () => {
    const text = readFileSync(new URL(`../vectors/sudoku-v${version}.jsonl`, import.meta.url), 'utf8');
    for (const line of text.trim().split('\n')) await playAsWritten(JSON.parse(line));
  });
}

test('the last third of the campaign needs more than singles', () => {
  assert.deepEqual(levels.sudoku.slice(10).map(({ grade }) => grade > 1), Array(5).fill(true));
});

test('qqwing finds each level’s clues and grade, and one solution with no guess', async () => {
  const { send, play } = await openEngine();
  for (const { level, clues, grade = 1 } of levels.sudoku) {
    const puzzles = SEEDS.map((seed) => {
      const { state } = play({ seed, rules: { clues, grade } });
      send('resign');
      assert.equal(state.grade, grade);
      return state.board.rows.join('');
    });
    const found = rateWithQqwing(puzzles).map(({ solutions, givens, guesses, rating, pairs }) => (
      [solutions, givens, guesses, rating === 'Intermediate', grade < 3 || pairs > 0]
    ));
    assert.deepEqual(found, SEEDS.map(() => [1, clues, 0, grade > 1, true]), `level ${level}`);
  }
});
