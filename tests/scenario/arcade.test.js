// Sudoku, Falling Blocks and Gear Works through the real server, as a scripted client meets them.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, test } from 'node:test';
import { join } from '../support/client.js';
import { scratchFolder } from '../support/programs.js';
import { assertHas, assertVerifies, fetched, replayOf, serverFor } from '../support/scenario.js';
import { answers } from '../support/sudoku.js';

async function assertRankedAndVerified(server, over, game) {
  const { entries } = await fetched(server, `/api/v1/leaderboards/${game}/campaign?level=1&board=bots`);
  assertHas(entries[0], { runId: over.runId, score: over.score });
  await assertVerifies(await replayOf(server, over.runId));
}

describe('the arcade’s games', { concurrency: true }, () => {
  test('Sudoku shows only clues and right digits, and the fifth mistake loses', async (t) => {
    const server = await serverFor(t);
    const ada = await join(server, { bot: true });
    const { rules, state } = await ada.play({ game: 'sudoku' });
    assertHas(rules, { clues: 45, maxMistakes: 5 });
    const [first, second] = answers(state.board.rows);
    const { rows } = (await ada.move(`${first.cell}=${first.digit}`)).state.board;
    assert.equal(rows.join(''), state.board.rows.join('').replace('.', first.digit));
    assert.equal(await ada.refusal('move', { move: `${first.cell}=${first.digit}` }), 'bad_move');
    for (let mistakes = 1; mistakes <= 5; mistakes++) {
      const moved = await ada.move(`${second.cell}=${second.wrong}`);
      assertHas(moved.state, { mistakes, board: { rows } });
      const besideBoard = { ...moved, runId: null, state: { ...moved.state, board: null } };
      assert.doesNotMatch(JSON.stringify(besideBoard), /\d{9}/);
    }
    const over = await ada.next('over');
    assertHas(over, { reason: 'lost', score: 10 });
    await assertVerifies(await replayOf(server, over.runId));
  });

  test('a levels file may say tetris, and with no move its pieces fall until they top out', async (t) => {
    const file = joinPath(scratchFolder(), 'levels.json');
    const level = { speed: 5, linesTarget: 3, width: 4, height: 6 };
    writeFileSync(file, JSON.stringify({ tetris: [{ level: 1, ...level }] }));
    const server = await serverFor(t, { args: ['--levels', file] });
    const ada = await join(server);
    assertHas(await ada.play({ game: 'blocks' }), { game: 'blocks', rules: { ...level, sprint: 0 } });
    assert.equal(ada.state.next.length, 5);
    const over = await ada.next('over');
    const end = ada.log.findLast(({ type }) => type === 'update').state;
    assertHas(end, { ply: 0, over: over.reason, score: over.score });
    assert.ok(end.lastLock.count >= 2);
    assert.deepEqual((await fetched(server, `/api/v1/runs/${over.runId}/playback`)).end, end);
    await assertVerifies(await replayOf(server, over.runId));
  });

  test('a Gear Works level is won, ranked and opens the next', async (t) => {
    const server = await serverFor(t);
    const ada = await join(server, { bot: true });
    await ada.play({ game: 'gears' });
    assert.equal(await ada.refusal('move', { move: 'c2=12' }), 'bad_move');
    for (const move of ['b2=8', 'b3=12', 'c3=20', 'run']) await ada.move(move);
    const over = await ada.next('over');
    assertHas(over, { reason: 'won', nextLevel: 2 });
    await assertRankedAndVerified(server, over, 'gears');
    assertHas(await ada.play({ game: 'gears' }), { level: 2 });
  });

  test('hasty moves that push the clock to a deadline end the run there, also in a race', async (t) => {
    const server = await serverFor(t);
    const ada = await join(server);
    await ada.ask('create_room', { game: 'gears', rules: { seconds: 1 } });
    await ada.ask('add_bot');
    await ada.ask('ready');
    await ada.next('started');
    await Promise.all(Array.from({ length: 12 }, () => ada.request('move', { move: 'run' })));
    const { places } = await ada.next('standings');
    for (const { runId, reason } of places) {
      assert.equal(reason, 'time');
      await assertVerifies(await replayOf(server, runId));
    }
  });
});
