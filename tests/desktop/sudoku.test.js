// Sudoku in the desktop client. The test solves the board that is on screen.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startRelay } from '../support/relay.js';
import { assertHas, assertVerifies, firstLevelLeader, replayOf, serverFor } from '../support/scenario.js';
import { answers, arrowsBetween, CELL_NAMES } from '../support/sudoku.js';
import { openDesktop } from './harness.js';

const cellAt = (cell) => new RegExp(`^cell ${cell} `);

function blanks({ screen }) {
  const labelOf = (cell) => screen.items.find(({ label }) => cellAt(cell).test(label)).label;
  return answers(CELL_NAMES.map((cell) => labelOf(cell)[8]));
}

test('a newcomer follows the tutorial, and wins level 1 through a mistake and a cut line', async (t) => {
  const server = await serverFor(t);
  const relay = await startRelay(server);
  t.after(() => relay.stop());
  const ada = await openDesktop(t, { server: relay, args: ['--game', 'sudoku'], size: [720, 520] });
  await ada.press('Play');
  for (const move of ['g2=1', 'c8=8', 'd5=5', 'f5=7']) {
    await ada.sees(`hint ${move}`);
    await ada.keys('9', move[3]);
  }
  await ada.sees('Restart');
  await ada.sees('board idle');
  const [first, second, ...rest] = blanks(ada);
  assert.equal(rest.length, 34);
  await ada.sees('Grade: Gentle');

  await ada.keys(first.wrong, first.wrong, `shift+${first.digit}`);
  await ada.sees('1/5');
  relay.refuse();
  relay.cut();
  await ada.gone('board idle');
  relay.accept();
  await ada.sees('board idle');
  await ada.sees(`cell ${first.cell} . ${first.digit}`);

  await ada.keys(first.wrong, first.digit);
  await ada.press(cellAt(second.cell));
  await ada.press(`digit ${second.digit}`);
  const from = [second, ...rest];
  const keysFor = ({ cell, digit }, index) => [...arrowsBetween(from[index].cell, cell), digit];
  await ada.keys(...rest.flatMap(keysFor));
  await ada.sees('Next level');

  const { runId } = await firstLevelLeader(server, 'sudoku');
  const replay = await replayOf(server, runId);
  assertHas(replay, { reason: 'won' });
  assert.equal(replay.moves.length, 37);
  await assertVerifies(replay);
});
