// The board under Blitz's and Battle's rules: speed, the finale, frost, and a rival who moves at any moment.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import EFFECTS from '../../client/assets/match3/effects.json';
import SOUNDS from '../../client/assets/match3/sounds.json';
import { Board, cellName } from '../../client/web/games/match3/board.js';
import { cuesFor, describeMove } from '../../client/web/games/match3/narration.js';
import { verdictOf } from '../../client/web/games/match3/verdict.js';
import { turns } from './match3-games.js';
import { setUp } from './match3-rig.js';

/** The first has one step, and the second two. */
const [first, second] = turns;
const START_MS = first.moved.atMs;
const READY_MS = START_MS + 300;
const rules = { swapMs: 100, stepMs: 200, lead: 4000, warningMs: 2000 };
const moved = { ...first.moved, state: { ...first.moved.state, readyMs: READY_MS } };
const [swapped] = moved.move.match(/../g);

const frozenOn = ({ board }) => board.gems().filter(({ gem }) => gem.frozen).map(cellName);
const unfrozen = (board) => board.gems().map(({ gem }) => [gem.color, gem.special]);
const warnedOn = ({ warnings }) => warnings.map(({ cell }) => cell);
const warned = (state, cell, atMs) => ({ ...state, incoming: [{ cell, atMs }] });
const frosted = (state, ...frozen) => ({ ...state, board: { ...state.board, frozen } });

for (const roundTripMs of [0, 200, 250]) {
  test(`a held swap leaves at readyMs, after a reply that took ${roundTripMs} ms`, async () => {
    const { time, director, sent, reply } = setUp({ rules });
    director.request(moved.move);
    director.request(second.moved.move);
    time.runTo(START_MS + roundTripMs);
    await reply(moved);
    time.runTo(READY_MS - 1);
    assert.equal(sent.length, 1);
    time.runTo(READY_MS);
    assert.equal(sent[1].move, second.moved.move);
  });
}

test('an update at any moment of a move warns at once, cuts no scene and loses no held swap', async () => {
  const replyMs = 60;
  for (let updateMs = 0; updateMs < 300; updateMs += 20) {
    const { time, director, sent, scenes, reply } = setUp({ rules });
    const answered = updateMs >= replyMs;
    const attacked = (state) => warned(state, 'h8', 9000);
    director.request(moved.move);
    director.request(second.moved.move);
    time.runTo(START_MS + Math.min(replyMs, updateMs));
    if (answered) await reply(moved);
    time.runTo(START_MS + updateMs);
    const before = director.pieces();
    director.update(attacked(answered ? moved.state : first.before));
    assert.deepEqual([director.pieces(), warnedOn(director)], [before, ['h8']]);
    if (!answered) await reply({ ...moved, state: attacked(moved.state) });
    time.runTo(READY_MS);
    assert.deepEqual([...scenes].sort(), ['step', 'swap', 'swap', 'warning']);
    assert.deepEqual(sent.map(({ move }) => move), [moved.move, second.moved.move]);
  }
});

test('frost lands by the clock, once, and its gem then refuses a swap with no round trip', () => {
  const { time, director, sent, scenes } = setUp({ rules });
  director.update(warned(first.before, swapped, 3000));
  time.runTo(2999);
  assert.deepEqual([warnedOn(director), frozenOn(director)], [[swapped], []]);
  time.runTo(3000);
  assert.deepEqual([warnedOn(director), frozenOn(director)], [[], [swapped]]);
  // The server's clock is behind the page's.
  director.update(warned(first.before, swapped, 3000));
  director.update(frosted(first.before, swapped));
  director.request(moved.move);
  assert.deepEqual([scenes, sent], [['warning', 'freeze', 'stuck'], []]);
  assert.deepEqual([director.busy, time.timers.size], [false, 0]);
});

test('frost that lands under a cascade stays a warning until the board rests', async () => {
  const { time, director, sent, scenes, reply } = setUp({ rules });
  const [next] = second.moved.move.match(/../g);
  director.update(warned(first.before, next, START_MS + 150));
  director.request(moved.move);
  director.request(second.moved.move);
  await reply({ ...moved, state: warned(moved.state, next, START_MS + 150) });
  time.runTo(START_MS + 150);
  director.update(frosted(moved.state, next));
  assert.deepEqual([warnedOn(director), frozenOn(director)], [[next], []]);
  time.runTo(READY_MS);
  assert.deepEqual([scenes.slice(-2), frozenOn(director), sent.length], [['freeze', 'stuck'], [next], 1]);
});

test('a move that cancels, sends and thaws is heard and told, and its warning goes', async () => {
  const start = { ...warned(frosted(first.before, 'h8'), 'h7', 3000), heat: 100 };
  const { time, director, events, reply } = setUp({ rules, start });
  director.request(moved.move);
  const steps = [{ ...moved.steps[0], thawed: ['h8'] }];
  const state = { ...moved.state, heat: 120 };
  await reply({ ...moved, steps, state, frost: { cancelled: ['h7'], sent: 2 } });
  assert.deepEqual(warnedOn(director), []);
  time.runTo(9000);
  assert.deepEqual(frozenOn(director), []);
  const cues = events.flatMap(cuesFor).map(({ cue }) => cue).filter((cue) => cue.startsWith('match3.'));
  assert.deepEqual(cues.sort(), ['match3.cancel', 'match3.frostSent', 'match3.heatUp', 'match3.thaw']);
  assert.match(describeMove(events), /Blocked frost on 1 gem. Sent frost to 2 gems. Thawed 1 gem. .* 1\.2/);
});

test('a replay plays an arrival as a turn, and starts each move with the frost that had landed', () => {
  const { time, director, events, scenes } = setUp({ rules });
  director.play({ move: '+1:90', atMs: 0, steps: [], state: warned(first.before, 'h8', START_MS + 50) }, 1);
  director.play({ ...moved, atMs: START_MS + 50, state: frosted(moved.state, 'h8') }, 1);
  time.runTo(9000);
  assert.deepEqual([scenes, events[1].cells.map(cellName)], [['warning', 'freeze', 'swap', 'step'], ['h8']]);
});

/** Any steps that fit the board will do for a finale. */
function withFinale(state) {
  const [from, to] = second.moved.move.match(/../g).map((name) => [name.charCodeAt(0) - 97, name[1] - 1]);
  const rows = state.board.rows.map((row) => [...row]);
  [rows[from[1]][from[0]], rows[to[1]][to[0]]] = [rows[to[1]][to[0]], rows[from[1]][from[0]]];
  const board = { ...state.board, rows: rows.map((row) => row.join('')) };
  return { ...state, board, over: 'time', score: second.moved.state.score, finale: second.moved.steps };
}

test('the finale follows the last cascade, and the board settles only after it', async () => {
  const { time, director, events, scenes, states, reply } = setUp({ rules });
  const end = withFinale(moved.state);
  director.request(moved.move);
  await reply(moved);
  director.update(end);
  director.update({ ...end });
  const endMs = READY_MS + EFFECTS.finale.introMs + 2 * EFFECTS.stepMs + EFFECTS.finale.holdMs;
  time.runTo(endMs - 1);
  assert.deepEqual([director.busy, states], [true, [first.before]]);
  time.runTo(endMs);
  assert.deepEqual(scenes, ['swap', 'step', 'finale', 'step', 'step', 'rest']);
  assert.deepEqual([director.busy, states.at(-1), events.at(-2).score], [false, end, end.score]);
  assert.deepEqual(director.board, Board.from(second.moved.state.board));
});

test('a press skips the finale, but not one made as time ran out', () => {
  const { time, director, states } = setUp({ rules, start: moved.state });
  const end = withFinale(moved.state);
  director.update(end);
  director.skipFinale();
  assert.ok(director.busy);
  time.runTo(START_MS + EFFECTS.finale.introMs);
  director.skipFinale();
  assert.deepEqual([director.busy, states.at(-1), time.timers.size], [false, end, 0]);
  assert.deepEqual(director.board, Board.from(second.moved.state.board));
});

test('each way that a battle ends has its verdict', () => {
  const endings = [
    ['won', 5000, 'knockout'], ['won', 4999, 'forfeit'], ['lost', 0, 'knockedOut'], ['time', 1001, 'ahead'],
    ['time', 1000, 'level'], ['time', 999, 'behind'], ['resigned', 0, null], [null, 0, null],
  ];
  for (const [over, score, verdict] of endings) {
    assert.equal(verdictOf({ over, score, rivalScore: 1000 }, rules), verdict);
  }
  assert.equal(verdictOf({ over: 'won', score: 5000 }, {}), null);
});

test('every worked game plays out to its boards, frost and scores', () => {
  const lines = readFileSync(new URL('../vectors/match3-v2.jsonl', import.meta.url), 'utf8').trim();
  const seen = new Set();
  for (const game of lines.split('\n').map((line) => JSON.parse(line))) {
    const { time, director, events, states } = setUp({ rules: game.rules, start: game.start, startMs: 0 });
    for (const turn of game.turns) {
      time.runTo(turn.atMs);
      director.play(turn, 1);
      if (turn.steps.length === 0) continue;
      const { scene, endMs } = director.slots.at(-1);
      const played = Board.from(turn.state.board);
      // With no clock, frost lands after a move.
      assert.deepEqual(...[scene.after, played].map(game.rules.seconds ? (board) => board : unfrozen));
      assert.equal(Math.round(endMs), turn.state.readyMs);
    }
    time.runTo(game.endMs);
    director.update(game.end);
    time.runTo(game.endMs + 60_000);
    assert.deepEqual([states.at(-1), director.busy], [game.end, false]);
    assert.equal(events.findLast(({ type }) => type === 'step').score, game.score);
    for (const { cue } of events.flatMap(cuesFor)) seen.add(cue);
  }
  const cues = ['heatUp', 'heatDown', 'finale', 'warning', 'frostSent', 'cancel', 'freeze', 'thaw'];
  assert.deepEqual(cues.filter((cue) => !seen.has(`match3.${cue}`) || !SOUNDS[`match3.${cue}`]), []);
});
