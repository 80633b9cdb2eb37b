// Starting, playing and ending a run.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import {
  CLASSIC_RULES, KNOWN_RUN, NO_MATCH, VECTORS, assertHas, commitmentOf, leaderboard, serverFor,
} from '../support/scenario.js';

const GIVEN = VECTORS.find((game) => game.board && game.rules.gridSize === 5);

test('play starts a ranked classic run, and keeps its seed secret until over', async (t) => {
  const client = await join(await serverFor(t));
  const started = await client.play();
  assertHas(started, {
    type: 'started', game: 'match3', mode: 'classic', level: null, ranked: true, rulesVersion: 1,
    rules: CLASSIC_RULES, resumed: false, clockMs: 0,
  });
  assertHas(started.state, {
    ply: 0, score: 0, level: 1, goal: null, movesLeft: 30, readyMs: 0, deadlineMs: 60_000, over: null,
  });
  assert.match(started.state.board.rows.join('/'), /^[RGBYPO]{8}(\/[RGBYPO]{8}){7}$/);

  const { state } = await client.move();
  const seenWhilePlaying = JSON.stringify(client.log);
  const over = await client.ask('resign', { runId: started.runId });
  assertHas(over, {
    type: 'over', runId: started.runId, game: 'match3', mode: 'classic', reason: 'resigned',
    score: state.score, level: state.level, ranked: true, leaderboard: 'people', saved: true,
    best: state.score, rank: 1, newBest: true, commitment: started.commitment, givenBackMs: 0,
  });
  assert.equal(commitmentOf(over.seed), started.commitment);
  assert.ok(!seenWhilePlaying.includes(over.seed));
  assert.deepEqual(await client.drain(), []);

  assert.deepEqual((await client.play({ seed: over.seed })).state, started.state);
});

test('every run has its own id and seed', async (t) => {
  const client = await join(await serverFor(t));
  const marks = new Set();
  for (let count = 0; count < 10; count++) {
    await client.play({ game: 'match3', mode: 'classic' });
    const { runId, seed } = await client.ask('resign');
    marks.add(runId).add(seed);
  }
  assert.equal(marks.size, 20);
});

test('a seed, rules or a board makes a run practice, which is on no board', async (t) => {
  const server = await serverFor(t);
  const client = await join(server);
  for (const fields of [{ seed: KNOWN_RUN.seed }, { rules: {} }, { board: VECTORS[0].start.board }]) {
    assertHas(await client.play(fields), { ranked: false, rules: CLASSIC_RULES });
    await client.move();
    assertHas(await client.ask('resign'), {
      ranked: false, leaderboard: null, best: null, rank: null, newBest: false, saved: true,
    });
  }
  for (const board of ['people', 'bots']) assert.equal((await leaderboard(server, { board })).total, 0);
});

test("given rules are laid over the mode's", async (t) => {
  const client = await join(await serverFor(t));
  const rules = { gridSize: 5, colors: 4, seconds: 0, targetScore: 50 };
  const started = await client.play({ rules });
  assert.deepEqual(started.rules, { ...CLASSIC_RULES, ...rules });
  assertHas(started.state, { goal: 50, deadlineMs: null });
  assert.match(started.state.board.rows.join('/'), /^[RGBY]{5}(\/[RGBY]{5}){4}$/);
  assert.equal((await client.finish()).reason, 'won');
  assertHas(client.state, { ply: 1, over: 'won', hint: null });
});

const withBoard = (board) => ({ rules: GIVEN.rules, board });
const withRow = (row) => withBoard({ rows: [row, ...GIVEN.board.rows.slice(1)] });
const BAD_PLAYS = {
  'an unknown game, mode or level': [{ game: 'chess' }, { game: 7 }, { mode: 'zen' }, { level: 9999 }],
  'a malformed seed': ['', 'abc', 'g'.repeat(32), 'a'.repeat(31), 'a'.repeat(33), 7].map((seed) => ({
    seed,
  })),
  'unknown or impossible rules': [
    [],
    7,
    { speed: 1 },
    { gridSize: 4 },
    { gridSize: 9 },
    { gridSize: 0 },
    { colors: 3 },
    { colors: 7 },
    { moves: -1 },
    { moves: 1001 },
    { moves: 1.5 },
    { moves: '3' },
    { moves: 2 ** 32 },
    { seconds: 3601 },
    { levelPenalty: 61 },
    { levelPoints: 0, baseGoal: 99 },
    { moves: 0, seconds: 0 },
    { baseGoal: 300 },
  ].map((rules) => ({ rules })),
  'a board that does not fit the rules': [
    { board: GIVEN.board },
    withBoard({}),
    withBoard([]),
    withBoard({ rows: GIVEN.board.rows.slice(1) }),
    withRow('RGBY'),
    withRow('RGBYRG'),
    withRow('RGBY?'),
    withRow('RGBYO'),
    withRow(7),
    ...[{ h8: 'row' }, { a1: 'bomb' }, { a1: 7 }].map((specials) => withBoard({ ...GIVEN.board, specials })),
  ],
  'a board with a line or with no move': [
    withRow('RRRGB'),
    withBoard({ rows: ['RGRGR', 'BYBYB', 'RGRGR', 'BYBYB', 'RGRGR'] }),
  ],
};

for (const [kind, plays] of Object.entries(BAD_PLAYS)) {
  test(`play refuses ${kind}`, async (t) => {
    const client = await join(await serverFor(t));
    for (const fields of plays) {
      assert.equal(await client.refusal('play', fields), 'bad_request', JSON.stringify(fields));
    }
    assert.equal((await client.ask('ping')).clockMs, null);
  });
}

test('play during a run gets busy, and the run goes on', async (t) => {
  const client = await join(await serverFor(t));
  const { runId } = await client.play(KNOWN_RUN);
  assert.equal(await client.refusal('play'), 'busy');
  assert.equal((await client.finish()).runId, runId);
  assert.notEqual((await client.play()).runId, runId);
});

test('a move is tested for no_run, stale, bad_move and no_match, in that order', async (t) => {
  const client = await join(await serverFor(t));
  const worst = { move: 'z9z9', runId: 'other', ply: 7 };
  assert.equal(await client.refusal('move', worst), 'no_run');
  const { runId } = await client.play(KNOWN_RUN);
  assert.equal(await client.refusal('move', { ...worst, ply: 0 }), 'stale');
  assert.equal(await client.refusal('move', { ...worst, runId }), 'stale');
  assert.equal(await client.refusal('move', { ...worst, runId, ply: 0 }), 'bad_move');
  assert.equal(await client.refusal('move', { move: NO_MATCH, runId, ply: 0 }), 'no_match');
  await client.finish();
  assert.equal(await client.refusal('move', { ...worst, runId }), 'no_run');
});

test('a refused move changes nothing and costs nothing', async (t) => {
  const client = await join(await serverFor(t));
  await client.play(KNOWN_RUN);
  const notNeighbours = ['a1a1', 'a1c1', 'a1b2', 'h1i1', 'a8a9', 'a0a1', 'h1a2'];
  for (const move of [...notNeighbours, '', 'a1', 'a1b1 ', 'x'.repeat(999)]) {
    assert.equal(await client.refusal('move', { move }), 'bad_move', move);
  }
  assert.equal(await client.refusal('move', { move: NO_MATCH }), 'no_match');
  const { move, moved } = VECTORS[0].turns[0];
  const malformed = [{ move: null }, { move: 7 }, { ply: '0' }, { ply: 0.5 }, { atMs: 'now' }, { runId: 7 }];
  for (const fields of malformed) {
    assert.equal(await client.refusal('move', { move, ...fields }), 'bad_request', JSON.stringify(fields));
  }
  const { steps, state } = await client.move(move);
  assert.deepEqual(steps, moved.steps);
  assertHas(state, { ply: 1, movesLeft: 2, board: moved.state.board });
});

test('a resent move never counts twice', async (t) => {
  const client = await join(await serverFor(t));
  const { runId, state } = await client.play(KNOWN_RUN);
  const send = () => client.request('move', { move: state.hint, runId, ply: 0 });
  const [first, second] = await Promise.all([send(), send()]);
  assert.equal(second.code, 'stale');
  assert.equal((await client.ask('resign')).score, first.state.score);
});

test("resign ends only the player's own, current run", async (t) => {
  const server = await serverFor(t);
  const [ada, grace] = [await join(server), await join(server)];
  const { runId } = await ada.play(KNOWN_RUN);
  assert.equal(await grace.refusal('resign', { runId }), 'no_run');
  await grace.play(KNOWN_RUN);
  assert.equal(await grace.refusal('resign', { runId }), 'stale');
  assert.equal(await grace.refusal('move', { runId, move: ada.state.hint }), 'stale');
  for (const client of [ada, grace]) assert.equal((await client.finish()).reason, 'moves');
  assert.equal(await ada.refusal('resign', { runId }), 'no_run');
});
