// Line plots: their axes, and a profile's rating and accuracy over time.

import { formatDate } from '../core/format.js';
import { tr } from '../core/text.js';
import { svg } from '../ui/dom.js';

/** @typedef {{at: string, value: number}} Point */

const [WIDTH, HEIGHT] = [360, 170];
const [RIGHT, TOP, BOTTOM] = [348, 10, 144];
const DIGIT_WIDTH = 7;
const DOTS_MAX = 40;
const STEPS = Array.from({ length: 45 }, (_, at) => [10, 20, 50][at % 3] * 10 ** Math.floor(at / 3));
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

/**
 * An empty plot. `place` gives the point of a value, at a share of the way along.
 * @param {string} label What it shows, for those who can't see it.
 * @param {number[]} ticks
 * @param {string[]} captions Under its start, middle and end.
 * @param {(tick: number) => string} [format]
 */
export function createPlot(label, ticks, captions, format = String) {
  const [least, most] = [ticks[0], ticks[ticks.length - 1]];
  const left = DIGIT_WIDTH * (format(most).length + 2);
  /** @type {(share: number, value: number) => number[]} */
  const place = (share, value) => (
    [left + (RIGHT - left) * share, BOTTOM - ((BOTTOM - TOP) * (value - least)) / (most - least)]
  );
  /** @type {(x: number, y: number, anchor: string, words: string) => Element} */
  const text = (x, y, anchor, words) => svg('text', { x, y, 'text-anchor': anchor }, words);
  const element = svg(
    'svg',
    { class: 'plot', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': label },
    ...ticks.flatMap((tick) => {
      const [, y] = place(0, tick);
      return [svg('line', { x1: left, x2: RIGHT, y1: y, y2: y }), text(left - 7, y + 4, 'end', format(tick))];
    }),
    svg('path', { d: `M${left} ${TOP}V${BOTTOM}H${RIGHT}` }),
    ...['start', 'middle', 'end'].map((end, at) => text(place(at / 2, 0)[0], HEIGHT - 8, end, captions[at])),
  );
  return { element, place };
}

/**
 * Games are evenly spaced, so that an evening's play doesn't become one vertical line.
 * @param {Point[]} history Oldest first, and not empty.
 * @param {number[]} ticks
 * @param {{span: string, count: string, point: string}} keys Of its words.
 */
function historyPlot(history, ticks, keys) {
  const last = history.length - 1;
  const dates = history.map(({ at }) => formatDate(at, 'dayMonth'));
  const label = tr(keys.span, { first: `${history[0].value}`, last: `${history[last].value}` });
  const captions = [dates[0], tr(keys.count, { count: history.length }), dates[last]];
  const { element, place } = createPlot(label, ticks, captions);
  const points = history.map(({ value }, index) => place(last > 0 ? index / last : 0.5, value));
  const dots = points.map(([cx, cy], index) => {
    const value = `${history[index].value}`;
    const title = tr(keys.point, { rating: value, accuracy: value, date: dates[index] });
    return svg('circle', { cx, cy, r: index === last ? 4.5 : 2.5 }, svg('title', {}, title));
  });
  element.append(
    svg('polygon', { points: [[points[0][0], BOTTOM], ...points, [points[last][0], BOTTOM]].join(' ') }),
    svg('polyline', { points: points.join(' ') }),
    ...(dots.length > DOTS_MAX ? dots.slice(-1) : dots),
  );
  return element;
}

/** @param {{at: string, rating: number}[]} history */
export const ratingPlot = (history) => historyPlot(
  history.map(({ at, rating }) => ({ at, value: rating })),
  axisTicks(history.map(({ rating }) => rating)),
  { span: 'records:ratingSpan', count: 'records:duelCount', point: 'records:ratingOn' },
);

/** @param {{at: string, accuracy: number}[]} history */
export const accuracyPlot = (history) => historyPlot(
  history.map(({ at, accuracy }) => ({ at, value: accuracy })),
  [0, 25, 50, 75, 100],
  { span: 'review:accuracySpan', count: 'review:gameCount', point: 'review:accuracyOn' },
);
