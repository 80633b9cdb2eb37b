// Sudoku's grades through the real server: levels files, and the daily puzzle.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, test } from 'node:test';
import { join } from '../support/client.js';
import { runProgram, scratchFolder } from '../support/programs.js';
import { assertHas, serverFor } from '../support/scenario.js';
import { answers } from '../support/sudoku.js';

function levelsFile(...levels) {
  const file = joinPath(scratchFolder(), 'levels.json');
  const sudoku = levels.map((rules, index) => ({ level: index + 1, ...rules }));
  writeFileSync(file, JSON.stringify({ sudoku }));
  return file;
}

async function solve(player) {
  for (const { cell, digit } of answers(player.state.board.rows)) await player.move(`${cell}=${digit}`);
  return player.next('over');
}

describe('Sudoku’s grades', { concurrency: true }, () => {
  test('a level with no grade has exactly its clues, and one with a grade has that too', async (t) => {
    const file = levelsFile({ clues: 80 }, { clues: 22 }, { clues: 36, grade: 3 });
    const ada = await join(await serverFor(t, { args: ['--levels', file] }));
    for (const [clues, grade] of [[80, 1], [22, 1], [36, 3]]) {
      const { rulesVersion, state } = await ada.play({ game: 'sudoku' });
      assert.deepEqual([rulesVersion, state.grade], [2, grade]);
      assert.equal(state.board.rows.join('').replaceAll('.', '').length, clues);
      assertHas(await solve(ada), { reason: 'won' });
    }
  });

  test('a level with too many clues for its grade is refused', async () => {
    const { code, stderr } = await runProgram('gemrace-server', ['check-levels', levelsFile({ grade: 2 })]);
    assert.equal(code, 1);
    assert.match(stderr, /in level 1, a "grade" above 1 needs "clues" of 36 or fewer/);
  });

  test('the daily puzzle is of the middle grade, and solving it takes a place', async (t) => {
    const ada = await join(await serverFor(t), { bot: true });
    const started = await ada.play({ game: 'sudoku', mode: 'daily' });
    assertHas(started, { ranked: true, rules: { clues: 30, maxMistakes: 3, seconds: 0, grade: 2 } });
    assertHas(started.state, { grade: 2, parMs: 780300 });
    assertHas(await solve(ada), { reason: 'won', rank: 1, seed: null });
  });
});
