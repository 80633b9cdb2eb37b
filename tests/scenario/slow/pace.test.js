// Each game's pace on the real clock: very quick people behind a bad network, and scripts.

import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { playOut, unclocked } from '../../support/blocks.js';
import { join } from '../../support/client.js';
import { startRelay } from '../../support/relay.js';
import { assertHas, serverFor, TEST_MODE } from '../../support/scenario.js';
import { answers } from '../../support/sudoku.js';

const STALL_MS = 1500;
const SEED = { from: 1 };

/** The moves that win a game's first level, found by playing it, in groups that a person makes at once. */
const GAMES = {
  sudoku: {
    actMs: 200,
    find: (scout) => answers(scout.state.board.rows).map(({ cell, digit }) => [`${cell}=${digit}`]),
  },
  gears: { actMs: 130, find: () => [['b2=12'], ['b3=12'], ['c3=8'], ['run']] },
  blocks: {
    actMs: 100,
    async find(scout) {
      // A key that is held against the wall, and another that brings the piece back.
      const pieces = [[...Array(30).fill('left'), ...Array(3).fill('right')]];
      for (const move of pieces[0]) await scout.move(move);
      await playOut({
        ...unclocked(scout),
        press(move) {
          pieces.at(-1).push(move);
          if (move === 'drop') pieces.push([]);
          return scout.move(move);
        },
      });
      return pieces;
    },
  },
};

async function start(target, game) {
  const player = await join(target);
  await player.ask('test_seeds', SEED);
  await player.play({ game, mode: 'campaign' });
  return player;
}

/** Sends each group after a pause, and waits for no answer. */
async function perform(player, acts, actMs) {
  for (const act of acts) {
    if (actMs) await sleep(actMs);
    for (const move of act) player.send({ type: 'move', move });
  }
  return player.next('over');
}

async function jitteryRelay(t, server) {
  const relay = await startRelay(server, { delayMs: 10, jitterMs: 150 });
  t.after(() => relay.stop());
  return relay;
}

const testServer = (t) => serverFor(t, { args: TEST_MODE });
const PERSON = { reason: 'won', leaderboard: 'people', hurried: false };
const SCRIPT = { reason: 'won', leaderboard: 'bots', hurried: true };

describe('pace', { concurrency: true }, () => {
  for (const [game, { actMs, find }] of Object.entries(GAMES)) {
    test(`${game} tells a script from a quick person, through jitter and a stall`, async (t) => {
      const server = await testServer(t);
      const acts = await find(await start(server, game));
      assertHas(await perform(await start(server, game), acts, 0), SCRIPT);

      const relay = await jitteryRelay(t, server);
      assertHas(await perform(await start(relay, game), acts, actMs), PERSON);
      const stalled = await start(relay, game);
      setTimeout(relay.hold(), STALL_MS);
      assertHas(await perform(stalled, acts, actMs), PERSON);
    });
  }

  test('match3 passes one who swaps as the gems settle, through jitter and a stall', async (t) => {
    const relay = await jitteryRelay(t, await testServer(t));
    const ada = await start(relay, 'match3');
    setTimeout(relay.hold(), STALL_MS);
    while (!ada.state.over) {
      const { state, clockMs } = await ada.move();
      await sleep(Math.max(0, state.readyMs - clockMs - 250));
    }
    assertHas(await ada.next('over'), PERSON);
  });
});
