// The arithmetic of one address's share. A sample is `{atMs, threadsUs, storedBytes}`, with threads by id.

import { atMost, number, row } from './figures.js';

// Each burst is that of server/budget.c, overdrawn as far as it allows.
const THREAD = { target: 10, burst: 2.5e6 };
const DISK = { target: 100, burst: 30e6 };

function meter({ target, burst }, rate, used) {
  return { rate, isOver: rate > target, isSpent: used > burst };
}

/** The busiest thread's percentage and the MB stored an hour, between two samples that follow the `first`. */
export function use(first, from, to) {
  const seconds = (to.atMs - from.atMs) / 1000;
  const threads = Object.keys(to.threadsUs).map((id) => {
    const us = ({ threadsUs }) => threadsUs[id] ?? 0;
    return meter(THREAD, (us(to) - us(from)) / seconds / 1e4, us(from) - us(first));
  });
  const megabytes = (to.storedBytes - from.storedBytes) / 1e6;
  return {
    thread: threads.reduce((busiest, thread) => (thread.rate > busiest.rate ? thread : busiest)),
    disk: meter(DISK, (3600 * megabytes) / seconds, from.storedBytes - first.storedBytes),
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
