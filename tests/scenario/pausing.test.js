// Paused runs, through the real server and its storage.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import {
  assertHas, assertVerifies, fetched, lockDatabase, rankedRun, replayOf, serverFor,
} from '../support/scenario.js';
import { answers } from '../support/sudoku.js';

const SUDOKU = { game: 'sudoku' };

test('a paused Sudoku outlasts a stop with storage locked, and wins stars but no place', async (t) => {
  const first = await serverFor(t);
  let ada = await join(first);
  const [opening, ...rest] = answers((await ada.play(SUDOKU)).state.board.rows);
  await ada.move(`${opening.cell}=${opening.digit}`);
  const unlock = await lockDatabase(t, first.db);
  const { runId } = await ada.ask('pause', { notes: 'a1:23' });
  await first.stop();
  await unlock();

  const server = await serverFor(t, { db: first.db });
  ada = await join(server, { token: ada.welcome.token });
  assertHas(await ada.ask('resume', SUDOKU), { runId, ranked: false, gaveUpRank: true, notes: 'a1:23' });
  for (const { cell, digit } of rest) await ada.move(`${cell}=${digit}`);
  assertHas(await ada.next('over'), { reason: 'won', stars: 3, rank: null, nextLevel: 2, wasPaused: true });
  assert.equal((await fetched(server, '/api/v1/leaderboards/sudoku/campaign?board=bots')).total, 0);
  assert.equal((await fetched(server, '/api/v1/leaderboards/sudoku/campaign')).total, 0);
  await assertVerifies(await replayOf(server, runId));
  await server.stop();
  ada = await join(await serverFor(t, { db: first.db }), { token: ada.welcome.token });
  assert.equal((await ada.ask('progress', SUDOKU)).reached, 2);
});

test("a second device is told the player's best", async (t) => {
  const server = await serverFor(t);
  const ada = await join(server);
  const { score } = await rankedRun(ada);
  const { welcome } = await join(server, { token: ada.welcome.token });
  assert.deepEqual(welcome.bests, [{ game: 'match3', mode: 'classic', score }]);
});

const BAD_MOVES = [
  [{}, 'a1c1', /not neighbours/],
  [{}, 'a1z9', /not on the board/],
  [{ mode: 'tutorial' }, 'a1a1', /tutorial/],
  [SUDOKU, 'c7', /like c7=5/],
  [{ game: 'blocks' }, 'jump', /no key/],
  [{ game: 'gears' }, 'a1=flip', /compound/],
];

test('a bad move is told its cause', async (t) => {
  const ada = await join(await serverFor(t));
  for (const [game, move, cause] of BAD_MOVES) {
    await ada.play(game);
    const { code, message } = await ada.request('move', { move });
    assert.equal(code, 'bad_move');
    assert.match(message, cause);
    await ada.ask('resign');
  }
});
