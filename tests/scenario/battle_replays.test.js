// `verify`, given both sides of a battle.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { VECTORS_V2, assertVerifies, verify } from '../support/scenario.js';

const SIDES = VECTORS_V2.filter(({ mode }) => mode === 'battle');
const [WINNER, LOSER] = SIDES;
const [RESIGNER, LEFT_BEHIND] = SIDES.slice(-2);

async function assertRefused(replays, cause) {
  const { code, said } = await verify(...replays);
  assert.equal(code, 1, said);
  assert.match(said, cause);
  assert.doesNotMatch(said, /ok:/);
}

/** The last move of the side that resigned is the last that its rival hears of. */
function withLastArrival(change) {
  const at = LEFT_BEHIND.moves.findLastIndex(([, text]) => /^\+\d/.test(text));
  const { moves } = LEFT_BEHIND;
  return { ...LEFT_BEHIND, moves: [...moves.slice(0, at), ...change(moves[at]), ...moves.slice(at + 1)] };
}

test('the worked battles agree with each other', async () => {
  assert.equal(SIDES.length, 10);
  for (let at = 0; at < SIDES.length; at += 2) await assertVerifies(SIDES[at + 1], SIDES[at]);
});

test('a side that verifies alone is still caught if it differs from what was sent', async () => {
  const forgeries = [
    [([atMs, text]) => [[atMs, `${text.slice(0, 3)}1`]], /was sent at \d+ ms, but \+\d:1 arrives/],
    [([atMs, text]) => [[atMs - 1, text]], /was sent at \d+ ms, but/],
    [() => [], /was sent at \d+ ms, but \+left arrives/],
    [(arrival) => [arrival, [arrival[0], '+0:50']], /\+left was sent at \d+ ms, but \+0:50 arrives/],
  ];
  for (const [change, cause] of forgeries) {
    await assertVerifies(withLastArrival(change));
    await assertRefused([RESIGNER, withLastArrival(change)], cause);
  }
  await assertRefused([{ ...RESIGNER, reason: 'aborted' }, LEFT_BEHIND], /\+left arrives .* was never sent/);
});

test('replays that are no pair are refused with the cause', async () => {
  await assertRefused([WINNER, RESIGNER], /different seeds or rules/);
  await assertRefused([WINNER, WINNER], /was sent at/);
  await assertRefused([VECTORS_V2[0], VECTORS_V2[0]], /only a battle/);
  await assertRefused([WINNER, { ...LOSER, score: 1 }], /rival\.json: the score/);
});
