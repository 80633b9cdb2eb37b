// Seed proofs, moving about in a replay, a plot's axis, and the daily board's words.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { axisTicks } from '../../client/web/records/plot.js';
import { seedMatches, sha256 } from '../../client/web/core/sha256.js';
import { tenure } from '../../client/web/records/profile.js';
import { dailyText } from '../../client/web/records/share.js';
import { Tape } from '../../client/web/records/tape.js';

const nodeHash = (bytes) => createHash('sha256').update(bytes).digest('hex');

function tapeOf(...times) {
  const turns = times.map((atMs, index) => ({ atMs, state: { ply: index + 1 } }));
  return new Tape({ start: { ply: 0 }, turns, endMs: 5000 });
}

test('SHA-256 agrees with Node at every length across three blocks', () => {
  for (let length = 0; length <= 200; length++) {
    const bytes = Uint8Array.from({ length }, (_, index) => index * 151 + length);
    assert.equal(sha256(bytes), nodeHash(bytes), `${length} bytes`);
  }
});

test('only the committed seed matches', () => {
  const seed = '8d87515c6755d09568ba7af901ca5d19';
  const commitment = nodeHash(Buffer.from(seed, 'hex'));
  const seeds = [seed, seed.replace('8', '9'), `${seed}0`, 'zz', ''];
  assert.deepEqual(seeds.map((each) => seedMatches(each, commitment)), [true, false, false, false, false]);
});

test('a tape gives each turn once going forward, none going back, and stops at its ends', () => {
  const tape = tapeOf(0, 1000, 2500);
  const passed = (clockMs) => tape.seek(clockMs).map(({ state }) => state.ply);
  assert.deepEqual([16, 999, 2500, 1200].map(passed), [[1], [], [2, 3], []]);
  assert.deepEqual([tape.states[0].ply, tape.ended], [2, false]);
  assert.deepEqual([passed(9999), tape.clockMs, tape.ended], [[3], 5000, true]);
});

test('steps reach the opening board, and go from the last move to the end', () => {
  const tape = tapeOf(0, 1000);
  const placeAt = (made) => {
    tape.stepTo(made);
    return [tape.states[0].ply, tape.clockMs];
  };
  assert.deepEqual([-1, 1, 2, 3].map(placeAt), [[0, 0], [1, 0], [2, 1000], [2, 5000]]);
});

test('a tape shows what time alone did after the last move only at its end', () => {
  const tape = new Tape({ start: { over: null }, end: { over: 'lost' }, turns: [], endMs: 5000 });
  const overAt = (clockMs) => tape.seek(clockMs) && tape.states[0].over;
  assert.deepEqual([4999, 5000, 0].map(overAt), [null, 'lost', null]);
});

test('a battle’s tape steps through both sides’ moves in turn, with what each sent', () => {
  const reel = (...turns) => ({
    start: { at: 'start' },
    end: { at: 'end' },
    endMs: 900,
    turns: turns.map(([atMs, move]) => ({ atMs, move, state: { at: move } })),
  });
  const tape = new Tape(reel([100, '+1:150'], [400, 'a1a2']), reel([100, 'b1b2'], [450, '+0:50']));
  const step = (moves) => [tape.stepTo(moves).map(({ side }) => side), ...tape.states.map(({ at }) => at)];
  assert.equal(tape.moveCount, 2);
  assert.deepEqual([1, 2, 3, 1, 0].map(step), [
    [[1, 0], '+1:150', 'b1b2'],
    [[0], 'a1a2', 'b1b2'],
    [[1], 'end', 'end'],
    [[], '+1:150', 'b1b2'],
    [[], 'start', 'start'],
  ]);
  tape.seek(500);
  assert.deepEqual([tape.made, tape.movesMade], [4, 2]);
});

test('an axis has round ticks around its values, even around one', () => {
  assert.deepEqual(axisTicks([1500]), [1490, 1500, 1510]);
  assert.deepEqual(axisTicks([1662, 1338, 1500]), [1300, 1400, 1500, 1600, 1700]);
});

test('a profile tells its first month, which a house bot lacks', () => {
  const since = '2030-01-15T12:00:00Z';
  const players = [{ bot: false, since }, { bot: true, since }, { bot: true, since: null }];
  assert.deepEqual(players.map(tenure),
    ['Playing since January 2030', 'Bot since January 2030', 'House bot']);
});

test('a daily result reads well with and without a rank', () => {
  const result = { game: 'match3', date: '2030-01-31', score: 2540, rank: 3, total: 1200 };
  assert.equal(dailyText(result, 'link'), 'Gemrace daily 2030-01-31\n💎 2,540 points · #3 of 1,200\nlink');
  assert.equal(dailyText({ ...result, rank: null }, 'link').split('\n')[1], '💎 2,540 points');
  assert.match(dailyText({ ...result, game: 'sudoku' }, 'link'), /^Gemrace daily Sudoku 2030-01-31\n/);
});
