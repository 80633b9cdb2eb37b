// One player's card in a review: accuracy, luck, and the score plotted against what the moves deserved.

import TERMS from '../../assets/review.json';
import { formatChange, formatMinutes, formatNumber } from '../core/format.js';
import { tr } from '../core/text.js';
import { setVariables } from '../games/dom.js';
import { axisTicks, createPlot } from '../records/plot.js';
import { h, playerName, svg } from '../ui/dom.js';
import { gradeCounts, lookOf } from './grades.js';
import { omissions, tallyOf } from './words.js';

/** @typedef {import('schema').Review} Review */
/** @typedef {{review: Review, name: string, mine: boolean, hasReplay: boolean}} Side */
/** @typedef {{ticks: number[], endMs: number}} Axes */

const DOTS_MAX = 60;

/** @type {(review: Review, field: 'points' | 'expected') => number[]} From 0, before the first move. */
function totals({ turns }, field) {
  let sum = 0;
  return [0, ...turns.map((turn) => (sum += turn[field]))];
}

/** @param {number | null} accuracy */
function accuracyRing(accuracy) {
  const circle = { cx: 20, cy: 20, r: 17.5, pathLength: 100 };
  const arc = accuracy ? [svg('circle', { ...circle, 'stroke-dasharray': `${accuracy} 100` })] : [];
  const ring = svg('svg', { viewBox: '0 0 40 40', 'aria-hidden': 'true' }, svg('circle', circle), ...arc);
  const value = h('dd', {}, ring, accuracy === null ? '–' : formatNumber(accuracy));
  return h('div', 'review-ring', h('dt', 'caption', tr('review:accuracy')), value);
}

/** @type {(review: Review, axes: Axes, label: string) => Element} */
function scorePlot(review, { ticks, endMs }, label) {
  const times = [0, 0.5, 1].map((share) => formatMinutes(Math.round((share * endMs) / 1000)));
  const { element, place } = createPlot(label, ticks, times, formatNumber);
  const shares = [0, ...review.turns.map(({ atMs }) => atMs / endMs)];
  const [scored, deserved] = [totals(review, 'points'), totals(review, 'expected')]
    .map((values) => values.map((value, index) => place(shares[index], value)));
  const dots = review.turns.map(({ grade }, index) => {
    const [cx, cy] = scored[index + 1];
    const title = `${tr('review:moveNumber', { move: index + 1 })} · ${tr(`review:grade.${grade}`)}`;
    const look = { cx, cy, r: grade === 'miss' ? 4 : 2.8, fill: lookOf(grade).tint, class: 'graded' };
    return svg('circle', look, svg('title', {}, title));
  });
  element.append(
    svg('polygon', { points: [...scored, ...[...deserved].reverse()].join(' ') }),
    svg('polyline', { points: deserved.join(' '), class: 'deserved' }),
    svg('polyline', { points: scored.join(' ') }),
    ...(dots.length > DOTS_MAX ? [] : dots),
  );
  return element;
}

/** @type {(side: Side, axes: Axes, tint: string) => HTMLElement} */
function sideCard({ review, name, mine }, axes, tint) {
  const { accuracy, luck, deserved } = tallyOf(review, name);
  /** @type {(key: string, value: string, look?: string) => HTMLElement} */
  const figure = (key, value, look = '') => h('div', look, h('dt', 'caption', tr(key)), h('dd', {}, value));
  const figures = h(
    'dl',
    'review-figures',
    accuracyRing(accuracy),
    figure('review:deserved', formatNumber(deserved)),
    figure('review:luck', formatChange(luck), luck < 0 ? 'unlucky' : luck > 0 ? 'lucky' : ''),
    figure('common:score', formatNumber(review.score)),
  );
  const words = tr(mine ? 'review:plotMine' : 'review:plotWords', { name, score: deserved + luck, deserved });
  const key = h(
    'figcaption',
    { class: 'review-key', 'aria-label': tr('review:plot') },
    h('span', 'key-score', tr('common:score')),
    h('span', 'key-deserved', tr('review:deserved')),
  );
  const title = h('h2', {}, mine ? tr('common:you') : playerName(name));
  const omitted = omissions(review);
  const note = omitted && h('p', 'hint', omitted);
  const facts = h('div', 'review-facts', title, figures, gradeCounts(review.turns), note);
  const plot = h('figure', {}, scorePlot(review, axes, words), key);
  return setVariables(h('section', 'review-side', facts, plot), { side: tint });
}

/** @param {Side[]} sides Their plots share a scale, so that they can be compared at a glance. */
export function sideCards(sides) {
  const reviews = sides.map(({ review }) => review);
  const values = reviews.flatMap((review) => [...totals(review, 'points'), ...totals(review, 'expected')]);
  const endMs = Math.max(1, ...reviews.map(({ turns }) => turns.at(-1)?.atMs ?? 0));
  const axes = { ticks: axisTicks([1, Math.max(1, ...values)]), endMs };
  return h('div', 'review-sides', ...sides.map((side, index) => sideCard(side, axes, TERMS.sides[index])));
}
