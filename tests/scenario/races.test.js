// Races and the daily board over real sockets. Their finer points are in tests/unit/test_lobby_*.c.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { join } from '../support/client.js';
import {
  assertHas, assertVerifies, commitmentOf, fetched, get, leaderboard, replayOf, serverFor,
} from '../support/scenario.js';

async function assertSecret(server, runId) {
  for (const path of [`/api/v1/runs/${runId}`, `/api/v1/runs/${runId}/playback`]) {
    const { status, body } = await get(server, path);
    assert.deepEqual([status, body.code], [404, 'secret'], path);
  }
}

describe('racing', { concurrency: true }, () => {
  test("a race's replays are secret until the standings, and then verify", async (t) => {
    const server = await serverFor(t);
    const [ada, bob, fan] = [await join(server), await join(server), await join(server)];
    const { code } = await ada.ask('create_room', { rules: { moves: 2 } });
    await bob.ask('join_room', { code: ` ${code.toLowerCase()} ` });
    await fan.ask('join_room', { code, watch: true });
    await ada.ask('add_bot', { strength: 'strong' });
    for (const client of [ada, bob]) await client.ask('ready');
    const [{ commitment }] = await Promise.all([ada.next('started'), bob.next('started')]);
    assertHas(await fan.next('watching'), { commitment });

    assertHas(await ada.finish(), { seed: null, saved: true, ranked: false });
    await assertSecret(server, ada.runId);
    await bob.finish();
    const { seed, places } = await fan.next('standings');
    assert.equal(commitmentOf(seed), commitment);
    assert.equal(places.length, 3);
    for (const { runId, name, house, score } of places) {
      const replay = await replayOf(server, runId);
      assertHas(replay, { seed, name, house, score, date: null });
      await assertVerifies(replay);
    }
    for (const board of ['people', 'bots']) assert.equal((await leaderboard(server, { board })).total, 0);
  });

  test('a playback has every turn as it was played, and a ghost race has its gems', async (t) => {
    const server = await serverFor(t);
    const ada = await join(server);
    const started = await ada.play();
    const { runId } = await ada.finish();
    const { start, turns, end, ...replay } = await fetched(server, `/api/v1/runs/${runId}/playback`);
    assert.deepEqual(replay, await replayOf(server, runId));
    assert.deepEqual([start, end], [started.state, ada.state]);
    const played = ada.log.filter(({ type }) => type === 'moved');
    assert.equal(turns.length, played.length);
    played.forEach(({ move, atMs, steps, reset, state }, ply) => {
      assertHas(turns[ply], { move, atMs, steps, reset, state });
    });
    const { game, mode, level, seed, rules, board } = replay;
    assertHas(await ada.play({ game, mode, level, seed, rules, board }), { ranked: false, state: start });
    assert.equal((await get(server, '/api/v1/runs/nothing/playback')).body.code, 'not_found');
  });

  for (const [end, how] of [['stop', 'a restart'], ['kill', 'kill -9']]) {
    test(`${how} keeps the daily seed and its secret, and costs nobody their try`, async (t) => {
      const first = await serverFor(t);
      const [ada, bob] = [await join(first), await join(first)];
      const { commitment, date } = await ada.play({ mode: 'daily' });
      await ada.move();
      await bob.play({ mode: 'daily' });
      await bob.ask('resign');
      await first[end]();

      const second = await serverFor(t, { db: first.db });
      const [cutShort, finished] = await Promise.all([ada, bob].map(async ({ welcome }) => {
        const back = await join(second, { token: welcome.token });
        return back.welcome.runId ? back.next('started') : back.play({ mode: 'daily' });
      }));
      assert.equal(cutShort.resumed, end === 'stop');
      // Midnight may pass during the test, and brings a new board and a new try.
      assert.equal(cutShort.commitment === commitment, cutShort.date === date);
      assert.deepEqual([cutShort.ranked, finished.ranked], [true, finished.date !== date]);
      if (new Date().toISOString().startsWith(date)) {
        await assertSecret(second, bob.runId);
      }
    });
  }
});
