// The worked games, through the real server. Over the socket they are played without waiting, which moves
// the clock but not the gems; `verify` then plays each with its exact times.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { join } from '../support/client.js';
import { VECTORS, assertHas, assertVerifies, commitmentOf, replayOf } from '../support/scenario.js';
import { startServer } from '../support/server.js';

/** A `moved` without what depends on when it was made. */
function timeless({ move, atMs, steps, reset, state: { readyMs, deadlineMs, ...state } }) {
  return { move, steps, reset, state, animationMs: readyMs - atMs, isTimed: deadlineMs !== null };
}

async function playTurn(client, { move, moved, error }) {
  if (error) {
    assert.equal(await client.refusal('move', { move }), error);
  } else if (moved.state.over === 'time') {
    assertHas(await client.move(move), { steps: moved.steps });
  } else {
    assert.deepEqual(timeless(await client.move(move)), timeless(moved));
  }
}

function withExactTimes(replay, game) {
  const made = game.turns.flatMap((turn) => turn.moved ?? []);
  const { atMs, state } = made.at(-1);
  const moves = made.map((moved) => [moved.atMs, moved.move]);
  return { ...replay, moves, endMs: state.over ? atMs : state.deadlineMs, reason: game.reason };
}

describe('worked games', () => {
  let server;
  before(async () => (server = await startServer({ args: ['--no-rate-limits'] })));
  after(() => server.stop());

  for (const [index, game] of VECTORS.entries()) {
    test(`game ${index + 1} of 48 ends with ${game.score} by ${game.reason}`, async () => {
      const { seed, rules, board, score } = game;
      const client = await join(server);
      assertHas(await client.play({ seed, rules, board }), {
        rules, ranked: false, commitment: commitmentOf(seed), state: game.start,
      });
      for (const turn of game.turns) {
        if (turn.error !== 'no_run') await playTurn(client, turn);
      }
      const over = await (client.state.over ? client.next('over') : client.ask('resign'));
      assertHas(over, { seed, score, saved: true });
      if (game.reason !== 'time') assert.equal(over.reason, game.reason);
      await assertVerifies(withExactTimes(await replayOf(server, over.runId), game));
    });
  }
});
