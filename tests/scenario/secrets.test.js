// Seeds and answers stay secret for as long as they could help anyone.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { commitmentOf, replayOf, serverFor } from '../support/scenario.js';
import { answers } from '../support/sudoku.js';

const TEST_MODE = ['--test-mode', '--no-rate-limits'];

async function duel(server, game) {
  const pair = [await join(server), await join(server)];
  for (const player of pair) await player.ask('queue', { game });
  const { code } = await pair[0].next('room');
  await pair[0].ask('test_advance', { ms: 3000 });
  for (const player of pair) await player.next('started');
  return { pair, code };
}

async function dailyTry(server) {
  const player = await join(server);
  return { player, started: await player.play({ mode: 'daily' }) };
}

const REVEALS = {
  'a replay': async (server, player) => {
    const { runId } = await player.ask('resign');
    await player.ask('test_date', { at: '2031-03-02' });
    return (await replayOf(server, runId)).seed;
  },
  'a try that ends after midnight': async (server, player) => {
    await player.ask('test_date', { at: '2031-03-02' });
    return (await player.ask('resign')).seed;
  },
};

for (const [way, reveal] of Object.entries(REVEALS)) {
  test(`a daily seed that ${way} gave out is not ranked when the date goes back`, async (t) => {
    const first = await serverFor(t, { args: TEST_MODE });
    await (await join(first)).ask('test_date', { at: '2031-03-01' });
    const { player, started } = await dailyTry(first);
    assert.equal(commitmentOf(await reveal(first, player)), started.commitment);
    await first.stop();
    const server = await serverFor(t, { args: TEST_MODE, db: first.db });
    const clock = await join(server);
    await clock.ask('test_date', { at: '2031-03-01' });
    // Test mode offers the very same seed first.
    assert.equal((await dailyTry(server)).started.ranked, false);
    const { ranked, commitment } = (await dailyTry(server)).started;
    assert.ok(ranked);
    assert.notEqual(commitment, started.commitment);
  });
}

test('a date that goes on and back with no seed given out leaves the day its seed', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const clock = await join(server);
  await clock.ask('test_date', { at: '2031-03-01' });
  const { player, started } = await dailyTry(server);
  await player.ask('resign');
  await clock.ask('test_date', { at: '2031-03-02' });
  await clock.ask('test_date', { at: '2031-03-01' });
  assert.equal((await dailyTry(server)).started.commitment, started.commitment);
});

async function friendlyRace(server, game) {
  const pair = [await join(server), await join(server)];
  const { code } = await pair[0].ask('create_room', { game });
  await pair[1].ask('join_room', { code });
  for (const player of pair) await player.ask('ready');
  await pair[0].ask('test_advance', { ms: 3000 });
  for (const player of pair) await player.next('started');
  return { pair, code };
}

const FIRST_MOVES = {
  sudoku: ({ board }) => answers(board.rows).map(({ cell, digit }) => `${cell}=${digit}`)[0],
  gears: () => 'run',
};

for (const [game, firstMove] of Object.entries(FIRST_MOVES)) {
  for (const race of [friendlyRace, duel]) {
    test(`nobody else in a ${game} ${race.name} is sent a board or a move`, async (t) => {
      const server = await serverFor(t, { args: TEST_MODE });
      const { pair: [ada, bob], code } = await race(server, game);
      const watcher = await join(server);
      await watcher.ask('join_room', { code, watch: true });
      await bob.ask('resign');
      await ada.move(firstMove(ada.state));
      await ada.ask('test_advance', { ms: 11000 });
      for (const other of [bob, watcher]) {
        await other.next(({ type, state }) => type === 'rival' && state.ply === 1);
        const seen = other.log.filter(({ type }) => type === 'rival' || type === 'watching');
        assert.doesNotMatch(JSON.stringify(seen), /"(board|move|steps)"/);
      }
    });
  }
}
