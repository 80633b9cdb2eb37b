// The benchmark's arithmetic, on figures that are made up.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { atLeast, atMost, median, ratios, row, table, under } from '../bench/harness/figures.js';
import { readCpuList } from '../bench/harness/machine.js';
import { readOptions } from '../bench/harness/options.js';
import { plot } from '../bench/harness/plot.js';
import { caseRows, isSettled, schoolRows, use } from '../bench/harness/shares_figures.js';
import { costs, faults } from '../bench/harness/trial.js';

test('a row shows the median and the spread of the ratios within each round', () => {
  assert.equal(median([100, 9, 20, 1]), 14.5);
  const judged = row('Cost', ratios([12, 40, 13], [10, 20, 10]), '×', atMost(1.5));
  assert.equal(table([judged]).split('\n')[2], '| Cost | 1.3× (1.2–2) | at most 1.5× | met |');
});

test('a target is judged before rounding, and a figure that is missing is no result', () => {
  const outcome = (value, target) => row('Cost', [value], '', target).outcome;
  assert.deepEqual([outcome(1.5, atMost(1.5)), outcome(1.5001, atMost(1.5))], ['met', 'missed']);
  assert.deepEqual([outcome(2.5, atLeast(2.5)), outcome(2.4999, atLeast(2.5))], ['met', 'missed']);
  assert.deepEqual([outcome(3.9, under(4)), outcome(4, under(4))], ['met', 'missed']);
  for (const bad of [undefined, NaN, Infinity]) assert.throws(() => outcome(bad, atLeast(1)), /no figure/);
});

test("a trial's CPU time runs from the first sample to the last, and its memory from idle to peak", () => {
  const samples = [
    { moves: 10, cpuUs: 5000, residentBytes: 3000 },
    { moves: 60, cpuUs: 5900, residentBytes: 9000 },
    { moves: 110, cpuUs: 6200, residentBytes: 7000 },
  ];
  assert.deepEqual(costs(samples, 1000, 4), { cpuUsPerMove: 12, bytesPerPlayer: 2000 });
  assert.equal(faults({ dropped: 1, errors: { stale: 2, busy: 4 } }), 7);
});

test('the plot puts players on a linear axis and time on a logarithmic one', () => {
  const points = [{ players: 0, us: 10 }, { players: 500, us: 100 }, { players: 1000, us: 1000 }];
  const svg = plot([{ server: 'Gemrace', level: 'p99', points }]);
  assert.match(svg, /points="84,356 347,256 610,156"/);
  assert.match(svg, /y="160"[^>]*>1 ms</);
});

test('parts, rounds and lists of CPUs are read, and nonsense is refused', () => {
  const names = ['moves', 'latency'];
  assert.deepEqual(readOptions([], names).parts, names);
  assert.deepEqual(readOptions(['moves', '--rounds', '7'], names), { parts: ['moves'], rounds: 7 });
  assert.throws(() => readOptions(['move'], names), /no such part: move/);
  assert.throws(() => readOptions(['--rounds', '0'], names), /whole number/);
  assert.throws(() => readOptions(['moves', '--plot', 'a.svg'], names), /needs the latency part/);
  assert.deepEqual(readOptions(['--cases', 'pings,age'], ['shares']).cases, ['pings', 'age']);
  assert.throws(() => readOptions(['--cases', 'ping'], ['shares']), /no such case: ping;/);
  assert.deepEqual(readCpuList('0-2,5\n'), [0, 1, 2, 5]);
});

test("an address's share is its busiest thread's, and is missed only once its burst is spent", () => {
  const at = (seconds, loopS, storeS, megabytes) => (
    { atMs: 1000 * seconds, threadsUs: { 7: 1e6 * loopS, 8: 1e6 * storeS }, storedBytes: 1e6 * megabytes }
  );
  const tally = { refusals: { 'storage time': 2 }, closed: 1 };
  const measured = (...samples) => ({ ...use(at(0, 0, 0, 5), ...samples), pingMs: 3, tally });
  const judged = (...samples) => (
    caseRows('Case', measured(...samples)).map(({ figure, outcome }) => `${figure}: ${outcome}`)
  );
  assert.deepEqual(judged(at(5, 1, 3, 5), at(7, 1.125, 3, 5)), ['6.25%; ping 3 ms; storage time: met']);
  assert.deepEqual(judged(at(5, 1, 3, 6), at(7, 1.125, 4, 7)), [
    '50%; ping 3 ms; storage time: missed', '1,800 MB an hour: burst not spent',
  ]);
  assert.deepEqual(judged(at(5, 1, 3, 36), at(7, 2, 3, 37)), [
    '50%; ping 3 ms; storage time: burst not spent', '1,800 MB an hour: missed',
  ]);
  assert.equal(isSettled(at(0, 0, 0, 5), at(1, 1, 0, 5), at(2, 2, 0, 5)), false);
  assert.equal(isSettled(at(0, 0, 0, 5), at(9, 2.6, 0, 5), at(10, 3, 0, 5)), false);
  assert.equal(isSettled(at(0, 0, 0, 5), at(3, 3, 0, 5), at(4, 4, 0, 5)), true);
  assert.equal(schoolRows('School', measured(at(1, 0, 0, 5), at(2, 0, 0, 5)))[0].figure, '3');
});
