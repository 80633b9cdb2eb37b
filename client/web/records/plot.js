// A rating over time. Duels are evenly spaced, so that an evening's play doesn't become one vertical line.

import { formatDate } from '../core/format.js';
import { tr } from '../core/text.js';
import { svg } from '../ui/dom.js';

/** @typedef {{at: string, rating: number}} Point */

const [WIDTH, HEIGHT] = [360, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [42, 348, 10, 144];
const DOTS_MAX = 40;
const STEPS = [10, 20, 50, 100, 200, 500, 1000];
const GAPS_MAX = 4;

/**
 * Round values, evenly spaced, from below the least of `values` to above the greatest.
 * @param {number[]} values
 */
export function axisTicks(values) {
  const [least, most] = [Math.min(...values) - 1, Math.max(...values) + 1];
  /** @param {number} size */
  const gaps = (size) => Math.ceil(most / size) - Math.floor(least / size);
  const step = STEPS.find((size) => gaps(size) <= GAPS_MAX) ?? STEPS[STEPS.length - 1];
  return Array.from({ length: gaps(step) + 1 }, (_, index) => (Math.floor(least / step) + index) * step);
}

/** @param {Point} point */
const dateOf = ({ at }) => formatDate(at, 'dayMonth');

/** @param {Point[]} history Oldest first, and not empty. */
export function ratingPlot(history) {
  const ticks = axisTicks(history.map(({ rating }) => rating));
  const span = ticks[ticks.length - 1] - ticks[0];
  const last = history.length - 1;
  /** @param {number} index */
  const xOf = (index) => LEFT + (RIGHT - LEFT) * (last > 0 ? index / last : 0.5);
  /** @param {number} rating */
  const yOf = (rating) => BOTTOM - ((BOTTOM - TOP) * (rating - ticks[0])) / span;
  const points = history.map(({ rating }, index) => `${xOf(index)},${yOf(rating)}`).join(' ');
  const dots = history.map((point, index) => {
    const dot = { cx: xOf(index), cy: yOf(point.rating), r: index === last ? 4.5 : 2.5 };
    const title = tr('records:ratingOn', { rating: `${point.rating}`, date: dateOf(point) });
    return svg('circle', dot, svg('title', {}, title));
  });
  const label = tr('records:ratingSpan', { first: `${history[0].rating}`, last: `${history[last].rating}` });
  return svg(
    'svg',
    { class: 'plot', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': label },
    ...ticks.flatMap((tick) => gridLine(tick, yOf(tick))),
    ...timeAxis(history),
    svg('polygon', { points: `${xOf(0)},${BOTTOM} ${points} ${xOf(last)},${BOTTOM}` }),
    svg('polyline', { points }),
    ...(dots.length > DOTS_MAX ? dots.slice(-1) : dots),
  );
}

/**
 * @param {number} rating
 * @param {number} y
 */
function gridLine(rating, y) {
  const label = svg('text', { x: LEFT - 7, y: y + 4, 'text-anchor': 'end' }, String(rating));
  return [svg('line', { x1: LEFT, x2: RIGHT, y1: y, y2: y }), label];
}

/** @param {Point[]} history */
function timeAxis(history) {
  /** @type {(x: number, anchor: string, text: string) => Element} */
  const label = (x, anchor, text) => svg('text', { x, y: HEIGHT - 8, 'text-anchor': anchor }, text);
  return [
    svg('path', { d: `M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}` }),
    label(LEFT, 'start', dateOf(history[0])),
    label((LEFT + RIGHT) / 2, 'middle', tr('records:duelCount', { count: history.length })),
    label(RIGHT, 'end', dateOf(history[history.length - 1])),
  ];
}
