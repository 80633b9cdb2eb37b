// One figure over time. A pointer or the arrow keys read any step of it.

import { formatDate, formatNumber } from '../../core/format.js';
import { h, setText, svg } from '../../ui/dom.js';
import { card, patch } from '../kit.js';

/**
 * @typedef {object} Series
 * @property {number[]} values Oldest first. A young server has fewer than there are steps.
 * @property {number} steps
 * @property {number} stepMs
 * @property {number} endsAtMs
 */

const TIME_MARKS = [0, 0.25, 0.5, 0.75];
const BAR_SHARE = 0.72;
/** With more steps than this, gaps between bars would only flicker. */
const PARTED_BARS_MAX = 100;

/** @param {number} most The least round number above it whose half is whole. */
function ceilingOf(most) {
  const size = 10 ** Math.floor(Math.log10(Math.max(most, 1)));
  const factors = size === 1 ? [2, 4, 6, 8] : [1, 1.2, 1.6, 2, 3, 4, 5, 6, 8];
  return factors.map((factor) => Math.round(factor * size)).find((round) => round >= most) ?? 10 * size;
}

/** @param {number} ms */
const clockTime = (ms) => formatDate(new Date(ms).toISOString(), 'time');

/** @type {(series: Series, top: number) => Element[]} */
function drawLevel({ values, steps }, top) {
  const first = steps - values.length;
  const middles = values.map((value, at) => `${first + at + 0.5},${top - value}`);
  const line = [`${first},${top - values[0]}`, ...middles, `${steps},${top - values[values.length - 1]}`];
  return [
    svg('polygon', { points: [`${first},${top}`, ...line, `${steps},${top}`].join(' ') }),
    svg('polyline', { points: line.join(' ') }),
  ];
}

/** @type {(series: Series, top: number) => Element[]} */
function drawCounts({ values, steps }, top) {
  const width = steps > PARTED_BARS_MAX ? 1 : BAR_SHARE;
  const left = steps - values.length + (1 - width) / 2;
  const bars = values.map((value, at) => `M${left + at} ${top}v${-value}h${width}V${top}z`);
  return [svg('path', { d: bars.join('') })];
}

/**
 * @param {string} title
 * @param {'level' | 'count'} kind A level stands at each step, and counts add up.
 * @param {string} tone
 */
export function createChart(title, kind, tone) {
  const reading = h('span', 'chart-reading');
  const [scale, drawing, times] = [h('div', 'chart-scale'), h('div'), h('div', 'chart-times')];
  const cursor = h('div', 'chart-cursor');
  const area = h('div', { class: 'chart-area', role: 'slider', tabindex: '0', 'aria-label': title });
  area.append(drawing, cursor);
  for (const axis of [scale, times]) axis.setAttribute('aria-hidden', 'true');
  const element = card([title, reading], h('div', `chart ${tone}`, scale, area, times));
  /** @type {Series} */
  let series = { values: [], steps: 1, stepMs: 0, endsAtMs: 0 };
  /** @type {number | null} How many steps before the last one the cursor stands. */
  let back = null;

  /** @param {number | null} wanted */
  function point(wanted) {
    const { values, steps, stepMs, endsAtMs } = series;
    const last = values.length - 1;
    back = wanted === null ? null : Math.max(0, Math.min(last, wanted));
    const at = last - (back ?? 0);
    const step = `${formatNumber(values[at] ?? 0)} at ${clockTime(endsAtMs - (last - at + 1) * stepMs)}`;
    const whole = kind === 'level'
      ? `Peak ${formatNumber(Math.max(0, ...values))}`
      : `${formatNumber(values.reduce((sum, value) => sum + value, 0))} in all`;
    setText(reading, back === null ? whole : step);
    cursor.hidden = back === null;
    cursor.style.right = `${(100 * ((back ?? 0) + 0.5)) / steps}%`;
    Object.assign(area, { ariaValueMin: 0, ariaValueMax: last, ariaValueNow: at, ariaValueText: step });
  }

  /** @param {PointerEvent} event */
  function follow({ clientX }) {
    const { right, width } = area.getBoundingClientRect();
    point(Math.floor(((right - clientX) / width) * series.steps));
  }

  area.addEventListener('pointermove', follow);
  area.addEventListener('pointerdown', follow);
  area.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && point(null));
  area.addEventListener('focus', () => point(back ?? 0));
  area.addEventListener('blur', () => point(null));
  area.addEventListener('keydown', (event) => {
    const stride = { ArrowLeft: 1, ArrowRight: -1, Home: Infinity, End: -Infinity }[event.key];
    if (!stride || event.altKey) return;
    event.preventDefault();
    point((back ?? 0) + stride);
  });

  return {
    element,
    /** @param {Series} latest */
    draw(latest) {
      series = latest;
      const { values, steps, stepMs, endsAtMs } = series;
      const top = ceilingOf(Math.max(0, ...values));
      const shapes = values.length > 0 ? (kind === 'level' ? drawLevel : drawCounts)(series, top) : [];
      patch(drawing, svg('svg', { viewBox: `0 0 ${steps} ${top}`, preserveAspectRatio: 'none' }, ...shapes));
      patch(scale, ...[top, top / 2, 0].map((tick) => h('span', {}, formatNumber(tick))));
      const marks = TIME_MARKS.map((share) => clockTime(endsAtMs - (1 - share) * steps * stepMs));
      patch(times, ...[...marks, 'now'].map((mark) => h('span', {}, mark)));
      point(back);
    },
  };
}
