// The time from each move to the next, as bars. A script's are as level as a comb.

import { formatDecimal } from '../../core/format.js';
import { h, svg } from '../../ui/dom.js';

const BARS_MAX = 120;
const BARS_MIN = 3;
/** A few bars are no wider than so many. */
const SLOTS_MIN = 24;
/** A longer pause than so many times the median is cut off, or it would flatten the rest. */
const TALLEST = 3;

/** @param {import('schema').PlaybackBody} run */
export function paceOf({ turns }) {
  const times = turns.filter(({ move }) => !move?.startsWith('+')).map(({ atMs }) => atMs);
  const gaps = times.slice(1, BARS_MAX + 1).map((atMs, at) => atMs - times[at]);
  if (gaps.length < BARS_MIN) return null;
  const sorted = [...gaps].sort((one, other) => one - other);
  const [least, median, most] = [sorted[0], sorted[sorted.length >> 1], sorted[sorted.length - 1]];
  const top = Math.max(1, Math.min(most, TALLEST * median));
  const bars = gaps.map((gap, at) => {
    const height = Math.max(0.03, Math.min(1, gap / top));
    return svg('rect', { x: at, y: 1 - height, width: 0.7, height });
  });
  const [from, to] = [least, most].map((ms) => formatDecimal(ms / 1000, 2));
  const which = times.length > gaps.length + 1 ? `the first ${gaps.length + 1} moves` : 'moves';
  const slots = Math.max(gaps.length, SLOTS_MIN);
  const frame = { viewBox: `0 0 ${slots} 1`, preserveAspectRatio: 'none', 'aria-hidden': 'true' };
  const caption = h('figcaption', 'faint', `Time between ${which}: ${from} to ${to} s`);
  return h('figure', 'run-pace', caption, svg('svg', frame, ...bars));
}
