// Replays, and `gemrace-server verify`.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import {
  CLASSIC_RULES, KNOWN_RUN, NO_MATCH, VECTORS, assertHas, assertVerifies, commitmentOf, get, rankedRun,
  replayOf, serverFor, verify,
} from '../support/scenario.js';

async function practiceReplay(t, run = KNOWN_RUN) {
  const server = await serverFor(t);
  const client = await join(server);
  await client.play(run);
  return replayOf(server, (await client.finish()).runId);
}

test('a whole ranked game has a replay of what was played, once it is over', async (t) => {
  const server = await serverFor(t);
  const client = await join(server, { name: 'Ada' });
  const { runId, commitment } = await client.play();
  await client.refusal('move', { move: 'a1a1' });
  assert.equal((await get(server, `/api/v1/runs/${runId}`)).status, 404);
  const { seed, score, reason } = await client.finish();

  const replay = await replayOf(server, runId);
  assertHas(replay, {
    format: 1, game: 'match3', mode: 'classic', rulesVersion: 1, rules: CLASSIC_RULES, seed, commitment,
    name: 'Ada', score, reason,
    moves: client.log.filter(({ type }) => type === 'moved').map(({ atMs, move }) => [atMs, move]),
  });
  await assertVerifies(replay);
});

test('resigned runs verify, with moves and without', async (t) => {
  const server = await serverFor(t);
  const client = await join(server);
  for (const moves of [0, 2]) {
    const replay = await replayOf(server, (await rankedRun(client, moves)).runId);
    assert.deepEqual([replay.reason, replay.moves.length], ['resigned', moves]);
    await assertVerifies(replay);
  }
});

test('a replay carries a given board', async (t) => {
  const { seed, rules, board } = VECTORS.find((game) => game.board);
  assertHas(await practiceReplay(t, { seed, rules, board }), { rules, board });
});

test('a run of 1,000 moves is stored whole', async (t) => {
  const replay = await practiceReplay(t, { ...KNOWN_RUN, rules: { moves: 1000, seconds: 0 } });
  assert.equal(replay.moves.length, 1000);
  await assertVerifies(replay);
});

test('verify names the first difference in a tampered replay', async (t) => {
  const replay = await practiceReplay(t);
  const { moves, score } = replay;
  const otherSeed = VECTORS[1].seed;
  const tamperings = [
    [{ score: score + 10 }, /score/],
    [{ reason: 'time' }, /reason|end/],
    [{ reason: 'resigned' }, /reason|end/],
    [{ commitment: commitmentOf(otherSeed) }, /commitment/],
    [{ seed: otherSeed }, /commitment/],
    [{ seed: otherSeed, commitment: commitmentOf(otherSeed) }, /move/],
    [{ rules: { ...replay.rules, gemPoints: 1 } }, /score/],
    [{ moves: [[0, NO_MATCH], ...moves.slice(1)] }, new RegExp(`move 1\\b|${NO_MATCH}`)],
    [{ moves: [moves[0], [moves[0][0] + 1, moves[1][1]], moves[2]] }, /move 2\b/],
    [{ moves: moves.slice(0, 2) }, /score|reason|end/],
    [{ moves: [...moves, [99_000, 'a1b1']], endMs: 99_000 }, /move 4\b/],
  ];
  await assertVerifies(replay);
  for (const [change, named] of tamperings) {
    const { code, said } = await verify({ ...replay, ...change });
    assert.equal(code, 1, JSON.stringify(change));
    assert.match(said, named);
  }
});

test('verify fails, with a reason, on what is not a replay', async (t) => {
  const replay = await practiceReplay(t);
  const changes = [
    { format: 2 }, { rulesVersion: 99 }, { game: 'chess' }, { seed: 'abc' }, { seed: null }, { moves: null },
    { moves: [7] }, { moves: [[-1, 'a1b1']] }, { moves: [[0, 'x'.repeat(999)]] }, { rules: { gridSize: 99 } },
    { score: '50' }, { score: null }, { reason: 'bored' }, { endMs: -1 },
  ];
  const broken = ['', '[]', '{}', JSON.stringify(replay).slice(0, -9)];
  for (const file of [...broken, ...changes.map((change) => ({ ...replay, ...change }))]) {
    const { code, said } = await verify(file);
    assert.equal(code, 1, JSON.stringify(file));
    assert.match(said, /\w/);
  }
});
