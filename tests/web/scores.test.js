// Scores in words, against tests/vectors/scores.json, which the desktop reads too.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { describeMargin, describeScore, formatScore, stopwatch } from '../../client/web/games/scores.js';
import vectors from '../vectors/scores.json';

test('a score is points, a time, or how far a sprint got', () => {
  for (const { score, figure, words, ...played } of vectors.scores) {
    assert.deepEqual([formatScore(played, score), describeScore(played, score)], [figure, words]);
  }
});

test('a margin is given only between scores of a kind', () => {
  for (const { one, other, words, ...played } of vectors.margins) {
    assert.equal(describeMargin(played, one, other) ?? '', words);
  }
});

test('a stopwatch runs in tenths, and stops at the time that was scored', () => {
  for (const { game, rules, score, clockMs, words } of vectors.stopwatches) {
    assert.equal(stopwatch(game, rules, score, clockMs) ?? '', words);
  }
});
