// The numbers that the HUD and the leaderboard show.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  formatAge, formatDuration, formatFinish, formatHours, formatSeconds, secondsLeft,
} from '../../client/web/core/format.js';
import { chaseRows } from '../../client/web/records/ranking.js';
import { COUNT_UP_MS, CountUp } from '../../client/web/play/count-up.js';
import { LEAD_MAX_MS, RunClock } from '../../client/web/net/run-clock.js';

const entries = (offset, count) =>
  Array.from({ length: count }, (_, index) => offset + index + 1).map((rank) => (
    { rank, playerId: `p${rank}`, score: 1000 - 10 * rank }
  ));
const ranks = (rows) => rows.map((row) => row?.rank ?? null);

test('the score eases out, and ends exactly on its target', () => {
  const count = new CountUp();
  count.aimAt(800, 1000);
  const values = [0, 0.5, 1, 99].map((share) => count.valueAt(1000 + share * COUNT_UP_MS));
  assert.deepEqual(values, [0, 700, 800, 800]);
});

test('overlapping count-ups neither jump nor lose points', () => {
  const count = new CountUp();
  count.aimAt(800, 0);
  const midway = count.valueAt(300);
  count.aimAt(2050, 300);
  count.aimAt(2050, 600);
  assert.deepEqual([count.valueAt(300), count.valueAt(300 + COUNT_UP_MS)], [midway, 2050]);
});

test('the run clock follows the server, with monotonic time between', () => {
  let nowMs = 5000.25;
  const clock = new RunClock(() => nowMs);
  clock.sync(1200);
  nowMs += 30_000.5;
  assert.equal(clock.nowMs(), 31_200);
  clock.sync(31_000);
  assert.equal(clock.nowMs(), 31_000);
});

test('the run clock leads by a limited round trip, and a slow reading does not set it back', () => {
  const clock = new RunClock(() => 0);
  const readings = [
    () => clock.sync(1000, 200),
    () => clock.catchUp(900),
    () => clock.catchUp(5000),
    () => clock.sync(6000, 4000),
  ].map((step) => step() ?? clock.nowMs());
  assert.deepEqual(readings, [1200, 1200, 5000, 6000 + LEAD_MAX_MS]);
});

test('a run clock that is a little ahead slows down, and one that is far ahead jumps', () => {
  let nowMs = 0;
  const clock = new RunClock(() => nowMs);
  clock.sync(1000);
  clock.steer(860, 40);
  const readings = [0, 500, 1000, 1500].map((atMs) => {
    nowMs = atMs;
    return clock.nowMs();
  });
  assert.deepEqual(readings, [1000, 1450, 1900, 2400]);
  clock.steer(100, 0);
  assert.equal(clock.nowMs(), 100);
});

test('a countdown shows 0 only when time is up', () => {
  assert.deepEqual([60_000, 1001, 1, 0, -5000].map(secondsLeft), [60, 2, 1, 0, 0]);
});

test('times change form as they grow', () => {
  assert.deepEqual([99, 100, 605].map(formatSeconds), ['99', '1:40', '10:05']);
  assert.deepEqual([99, 100].map(formatDuration), ['99 s', '1:40']);
  assert.deepEqual([5, 3600, 86_399].map(formatHours), ['0:00:05', '1:00:00', '23:59:59']);
  assert.deepEqual([9059, 59_999, 69_059].map(formatFinish), ['9.05 s', '59.99 s', '1:09.05']);
});

test('ages read naturally, also on a device whose clock is behind', () => {
  const date = '2030-01-01T00:00:00Z';
  const ageAfter = (minutes) => formatAge(date, Date.parse(date) + minutes * 60_000);
  const ages = [-90, 0.5, 59, 60, 2880].map(ageAfter);
  assert.deepEqual(ages, ['just now', 'just now', '59 min ago', '1 hour ago', '2 days ago']);
});

test('a game in progress sits under the nearest scores that it has not beaten', () => {
  const top = entries(0, 10);
  assert.deepEqual(ranks(chaseRows(top, 0, 4)), [8, 9, 10, null]);
  assert.deepEqual(ranks(chaseRows(top, 980, 4)), [1, 2, null, 3]);
  assert.deepEqual(ranks(chaseRows(top, 999, 4)), [null, 1, 2, 3]);
  assert.deepEqual(chaseRows([], 0, 4), [null]);
});
