import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Board, cellName } from '../../client/web/games/match3/board.js';
import { cuesFor, describeGem, describeMove } from '../../client/web/games/match3/narration.js';
import { calm, planDeal, planOutcome, planSwap } from '../../client/web/games/match3/timeline.js';
import { turns } from './match3-games.js';

function plan({ before, moved }) {
  const swap = planSwap(Board.from(before.board), moved.move, 'swap');
  return [swap, ...planOutcome(swap.after, moved)];
}

/** What can be seen of some pieces, in an order that can be compared. */
function seen(pieces, size) {
  const round = (value) => Math.round(value * 1000) / 1000;
  return pieces
    .filter(({ row, alpha = 1 }) => round(row) > -1 && round(row) < size && alpha > 0)
    .map(({ gem, column, row, scale = 1, squash = 0, flash = 0, alpha = 1 }) =>
      [gem.color, gem.special, ...[column, row, scale, squash, flash, alpha].map(round)].join(),
    )
    .sort();
}

const stepEvent = (chain, step = {}) => ({
  type: 'step',
  chain,
  score: 900,
  step: { points: 50 * chain, fired: {}, made: {}, ...step },
});

test('the steps of every worked move lead to the board that the server reports', () => {
  const plain = turns.filter(({ moved }) => moved.reset === null);
  assert.ok(plain.length > 500);
  for (const turn of plain) {
    assert.deepEqual(plan(turn).at(-1).after, Board.from(turn.moved.state.board));
  }
});

test('no move is animated for longer than the rules allow it', () => {
  for (const turn of turns) {
    const { steps, reset } = turn.moved;
    const totalMs = plan(turn).reduce((sum, scene) => sum + scene.durationMs, 0);
    assert.equal(totalMs, 150 + 350 * steps.length + (reset ? 350 : 0));
  }
});

test('every scene ends with its gems at rest in their cells, with reduced motion too', () => {
  const first = Board.from(turns[0].before.board);
  const scenes = [planDeal(null, first), ...turns.flatMap(plan)];
  const types = new Set(scenes.map(({ event }) => event.type));
  assert.deepEqual([...types].sort(), ['entrance', 'level', 'shuffle', 'step', 'swap']);
  for (const { pose, durationMs, after } of [...scenes, ...scenes.map(calm)]) {
    assert.deepEqual(seen(pose(durationMs), after.size), seen(after.gems(), after.size));
  }
});

test('the score climbs step by step from the old total to the new', () => {
  for (const turn of turns) {
    let score = turn.before.score;
    for (const { event } of plan(turn).filter((scene) => scene.event.type === 'step')) {
      score += event.step.points;
      assert.equal(event.score, score);
    }
  }
});

test('columns start to fall one after another, and new gems come from above', () => {
  const [, step] = plan(turns[0]);
  assert.deepEqual(step.event.step.cleared, ['a8', 'b8', 'c8']);
  const topRows = (ms) =>
    [0, 1, 2].map((column) => Math.min(...step.pose(ms).flatMap((p) => (p.column === column ? p.row : []))));
  assert.deepEqual(topRows(0), [-1, -1, -1]);
  const [a, b, c] = topRows(200);
  assert.ok(a > b && b > c && c > -1);
});

test('with reduced motion nothing leaves its cell or changes size', () => {
  for (const scene of turns.slice(0, 60).flatMap(plan).map(calm)) {
    for (const { column, row, scale } of scene.pose(scene.durationMs * 0.6)) {
      assert.ok(Number.isInteger(column) && Number.isInteger(row) && scale === undefined);
    }
  }
});

test('a cell is described by name, colour, shape and kind', () => {
  const board = Board.from({ rows: ['R*', 'BO'], specials: { a1: 'row', b2: 'wrapped' } });
  assert.deepEqual(board.gems().map((placed) => describeGem(placed)), [
    'a1, red circle, striped across',
    'b1, hypercube',
    'a2, blue diamond',
    'b2, orange hexagon, wrapped',
  ]);
  assert.equal(cellName({ column: 7, row: 7 }), 'h8');
});

test('a move is summed up in words', () => {
  const steps = [stepEvent(1, { made: { a1: 'column' } }), stepEvent(2)];
  assert.equal(
    describeMove([{ type: 'swap' }, ...steps, { type: 'shuffle' }]),
    '150 points, chain of 2. Made: striped down. Score 900. Board shuffled.',
  );
  assert.equal(describeMove([{ type: 'swap' }, { type: 'refusal' }]), 'No match.');
  assert.equal(describeMove([{ type: 'entrance' }]), '');
});

test('the chime rises with each chain up to a limit, and specials add their own cues once', () => {
  const pitch = (chain) => cuesFor(stepEvent(chain))[0].semitones;
  assert.deepEqual([1, 2, 3, 4, 30].map(pitch), [0, 2, 4, 5, 19]);
  const cues = cuesFor(stepEvent(1, { fired: { a1: 'row', b1: 'column', c1: 'wrapped' } }));
  assert.deepEqual(
    cues.map(({ cue }) => cue),
    ['match', 'special', 'stripe', 'blast'],
  );
});
