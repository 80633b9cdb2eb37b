// The arithmetic of one address's share. A sample is `{atMs, threadsUs, storedBytes}`, with threads by id.

import { atMost, number, row } from './figures.js';

// Each burst is that of server/base/budget.c, overdrawn as far as it allows.
// `unit` is the microseconds or bytes a second that make one of the target's units.
const THREAD = { target: 10, unit: 1e4, burst: 2.5e6 };
const DISK = { target: 100, unit: 1e6 / 3600, burst: 30e6 };

/** A burst fills again while it is used, so only what goes beyond the target spends it. */
function meter({ target, unit, burst }, read, [first, from, to]) {
  const seconds = (start, end) => (end.atMs - start.atMs) / 1000;
  const rate = (read(to) - read(from)) / seconds(from, to) / unit;
  const excess = read(to) - read(first) - target * unit * seconds(first, to);
  return { rate, isOver: rate > target, isSpent: excess > burst };
}

/** The busiest thread's percentage and the MB stored an hour, between two samples that follow the `first`. */
export function use(first, from, to) {
  const samples = [first, from, to];
  const threads = Object.keys(to.threadsUs).map((id) => (
    meter(THREAD, ({ threadsUs }) => threadsUs[id] ?? 0, samples)
  ));
  return {
    thread: threads.reduce((busiest, thread) => (thread.rate > busiest.rate ? thread : busiest)),
    disk: meter(DISK, ({ storedBytes }) => storedBytes, samples),
  };
}

/** Whether there is no burst left to wait out. */
export function isSettled(first, from, to) {
  return Object.values(use(first, from, to)).every(({ isOver, isSpent }) => !isOver || isSpent);
}

/** A figure that is over its target within the first burst proves nothing. */
function judged(what, { rate, isOver, isSpent }, unit, { target }) {
  const result = row(what, [rate], unit, atMost(target));
  return isOver && !isSpent ? { ...result, outcome: 'burst not spent' } : result;
}

export function caseRows(what, { thread, disk, pingMs, tally }) {
  const share = judged(what, thread, '%', THREAD);
  const limits = Object.keys(tally.refusals).sort().join(', ') || 'never refused';
  return [
    { ...share, figure: `${share.figure}; ping ${number(pingMs)} ms; ${limits}` },
    ...(disk.rate > 0 ? [judged('… stored', disk, ' MB an hour', DISK)] : []),
  ];
}

export function schoolRows(what, { thread, disk, pingMs, tally }) {
  const refusals = Object.values(tally.refusals).reduce((sum, count) => sum + count, tally.closed);
  return [
    row(`${what}: dropped or refused`, [refusals], '', atMost(0)),
    ...Object.entries(tally.refusals).map(([limit, count]) => row(`… by ${limit}`, [count], '')),
    row("… the busiest thread's share", [thread.rate], '%'),
    row('… stored', [disk.rate], ' MB an hour'),
    row("… the bystander's longest ping", [pingMs], ' ms'),
  ];
}

export function ageRows({ newUs, oldUs }) {
  return [
    row('An empty profile: after a year ÷ on the first day', [oldUs / newUs], '×', atMost(1.5)),
    row('… after a year', [oldUs], ' µs'),
  ];
}
