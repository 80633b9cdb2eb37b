// A review's verdicts, against tests/vectors/reviews.json, which the desktop reads too; and its other words.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Tape } from '../../client/web/records/tape.js';
import { choiceFor } from '../../client/web/review/position.js';
import { racePath } from '../../client/web/review/source.js';
import { omissions, verdictOn } from '../../client/web/review/words.js';
import vectors from '../vectors/reviews.json';

test('a verdict names who chose better and who was luckier, unless it is close', () => {
  for (const { sides, mine, words } of vectors.verdicts) assert.equal(verdictOn(sides, mine), words);
});

test('a review says what its figures leave out', () => {
  const turns = [{ points: 30 }, { points: 60 }];
  assert.deepEqual([[true, 90], [true, 500], [false, 500]].map(([whole, score]) => (
    omissions({ whole, score, turns })
  )), ['', 'The finale’s 410 points are not counted here.', 'Only the first 2 moves were reviewed.']);
});

test('a racer is set beside the best of the others, and a watcher sees the first two', () => {
  const places = ['a', 'b', 'c'].map((playerId) => ({ playerId, runId: playerId.toUpperCase() }));
  const pairs = ['a', 'c', 'watcher'].map((me) => racePath(places, me).slice(1).join(''));
  assert.deepEqual(pairs, ['AB', 'CA', 'AB']);
  assert.deepEqual(racePath(places.slice(0, 1), 'a'), ['review', 'A']);
});

test('a tried swap is found either way round, unless its direction matters', () => {
  const position = { choices: ['a1a2', 'c3d3', 'd3c3'].map((move) => ({ move })) };
  const found = ['a2a1', 'd3c3', 'c3d3', 'h8h7'].map((move) => choiceFor(position, move)?.move);
  assert.deepEqual(found, ['a1a2', 'd3c3', 'c3d3', undefined]);
});

test('a battle’s moves are counted by side without its arrivals, which a move is still made after', () => {
  const reel = (start, ...turns) => (
    { start, endMs: 9, turns: turns.map(([atMs, move]) => ({ atMs, move, state: `after ${move}` })) }
  );
  const tape = new Tape(reel('A', [1, 'a1a2'], [3, '+f'], [4, 'b1b2']), reel('B', [2, 'c1c2']));
  assert.equal(tape.latestMove(), null);
  tape.seek(3);
  assert.deepEqual(tape.latestMove(), { side: 1, index: 0, before: 'B' });
  tape.seek(4);
  assert.deepEqual(tape.latestMove(), { side: 0, index: 1, before: 'after +f' });
  assert.equal(tape.latestMove(1).side, 1);
});
