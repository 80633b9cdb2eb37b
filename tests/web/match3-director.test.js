import assert from 'node:assert/strict';
import { test } from 'node:test';

import EFFECTS from '../../client/assets/match3/effects.json';
import { Board } from '../../client/web/games/match3/board.js';
import { MAX_QUEUED_SCENES } from '../../client/web/games/match3/director.js';
import { HintTimer } from '../../client/web/games/match3/hint.js';
import { turns } from './match3-games.js';
import { fakeTime, setUp } from './match3-rig.js';

/** One step, made at 905 ms and ready at 1,405; the next has two steps. */
const [first, second] = turns;

test('a swap starts before the reply, and the move settles by timers alone', async () => {
  const { time, director, scenes, states, reply } = setUp();
  director.request(first.moved.move);
  assert.deepEqual(scenes, ['swap']);
  const settled = director.settled();
  await reply(first.moved);
  time.runTo(1404);
  assert.ok(director.busy);
  time.runTo(1405);
  await settled;
  assert.deepEqual([scenes, states.at(-1), time.timers.size], [['swap', 'step'], first.moved.state, 0]);
});

test('a swap that is refused, or lost, slides back', async () => {
  for (const outcome of ['resolve', 'reject']) {
    const { time, director, sent, scenes } = setUp();
    director.request('a1a2');
    await sent[0][outcome](null);
    time.runTo(2000);
    assert.deepEqual([scenes, director.busy], [['swap', 'refusal'], false]);
    assert.deepEqual(director.board, Board.from(first.before.board));
  }
});

for (const reducedMotion of [false, true]) {
  test(`a cascade's last swap is held until readyMs (reduced motion: ${reducedMotion})`, async () => {
    const { time, director, sent, reply } = setUp({ reducedMotion });
    director.request(first.moved.move);
    director.request('a1a2');
    await reply({ ...first.moved, state: { ...first.moved.state, readyMs: 1600 } });
    director.request(second.moved.move);
    time.runTo(1599);
    assert.deepEqual([sent.length, director.busy], [1, true]);
    time.runTo(1600);
    assert.equal(sent[1].move, second.moved.move);
  });
}

test('a held swap is dropped when the game ends', async () => {
  const { time, director, sent, reply } = setUp();
  director.request(first.moved.move);
  director.request('a1a2');
  await reply({ ...first.moved, state: { ...first.moved.state, over: 'moves' } });
  time.runTo(5000);
  assert.deepEqual([sent.length, director.busy], [1, false]);
});

test('after a slow reply the cascade hurries to end by readyMs', async () => {
  const { time, director, reply } = setUp();
  director.request(first.moved.move);
  time.runTo(first.moved.atMs + 250);
  await reply(first.moved);
  time.runTo(first.moved.state.readyMs + 1);
  assert.equal(director.busy, false);
});

test('showing a state drops the held swap and ignores the reply still to come', async () => {
  const { time, director, sent, reply } = setUp();
  director.request(first.moved.move);
  director.request('a1a2');
  const settled = director.settled();
  director.show(second.moved.state, null);
  await settled;
  await reply(first.moved);
  time.runTo(9000);
  assert.deepEqual([sent.length, director.board], [1, Board.from(second.moved.state.board)]);
});

test('moves made elsewhere play in order, each at its speed', () => {
  const { time, director, states } = setUp();
  director.play(first.moved, 1);
  director.play(second.moved, 2);
  time.runTo(first.moved.atMs + 500 + 850 / 2 - 1);
  assert.equal(states.at(-1), first.moved.state);
  time.runTo(first.moved.atMs + 500 + 850 / 2);
  assert.equal(states.at(-1), second.moved.state);
});

test('a new level’s board waits for the score to stop counting', () => {
  const countedMs = first.moved.atMs + 900;
  const { time, director, scenes } = setUp({ countingMs: () => countedMs - time.nowMs() });
  director.play({ ...first.moved, reset: 'level' }, 1);
  time.runTo(countedMs - 1);
  assert.deepEqual(scenes, ['swap', 'step']);
  time.runTo(countedMs + 349);
  assert.deepEqual([scenes.at(-1), director.busy], ['level', true]);
  time.runTo(countedMs + 350);
  assert.deepEqual([director.busy, time.timers.size], [false, 0]);
});

test('a board that falls too far behind skips ahead', () => {
  const { director, states } = setUp();
  for (let i = 0; i < MAX_QUEUED_SCENES; i++) director.play(first.moved, 1);
  assert.ok(director.slots.length < MAX_QUEUED_SCENES);
  assert.equal(states.at(-1), first.moved.state);
});

test('stopping leaves no timer and no one waiting', async () => {
  const { time, director } = setUp();
  director.request(first.moved.move);
  const settled = director.settled();
  director.stop();
  await settled;
  assert.equal(time.timers.size, 0);
});

test('the hint pulses after every ten idle seconds, counted from the last activity', () => {
  const time = fakeTime(0);
  const pulses = [];
  const hint = new HintTimer(time, (isFirst) => pulses.push([time.nowMs(), isFirst]));
  hint.reset(true);
  time.runTo(4000);
  hint.reset(true);
  time.runTo(4000 + EFFECTS.hint.idleMs + EFFECTS.hint.pulsesMs / 4);
  assert.equal(hint.strength(), 1);
  time.runTo(30_000);
  assert.equal(hint.strength(), null);
  hint.reset(false);
  time.runTo(90_000);
  assert.deepEqual(pulses, [
    [14_000, true],
    [24_000, false],
  ]);
});
