// The campaign as a path of stops that winds up the screen. One stop is chosen, and holds the tab order.

import { tr } from '../core/text.js';
import { gems } from '../ui/art.js';
import { h, svg } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { stars, STARS_MAX } from './stars.js';

/** @typedef {import('./levels.js').Level} Level */

/** @type {import('../ui/art.js').GemName[]} */
const JEWELS = ['green', 'blue', 'purple', 'red', 'orange', 'yellow'];
/** Neighbouring stops share a colour, so the path passes through regions. */
const REGION_LEVELS = 4;
const SWING_PERCENT = 27;
const RADIANS_A_LEVEL = 1.05;
const ROAD_POINTS = 12;

/** @type {Record<string, number | undefined>} How many levels a key moves by. */
const STEPS = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 10,
  PageDown: -10,
  Home: -Infinity,
  End: Infinity,
};

/** @param {number} level May lie between two. */
const acrossPercent = (level) => 50 + SWING_PERCENT * Math.sin((level - 1) * RADIANS_A_LEVEL);

/** @param {number} level */
const jewelOf = (level) => JEWELS[Math.floor((level - 1) / REGION_LEVELS) % JEWELS.length];

export class LevelMap {
  /** @param {{onChoose: (level: number) => void, onEnter: () => void}} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {HTMLButtonElement[]} */
    this.stops = [];
    this.chosen = 1;
    this.list = h('ol', { class: 'trail', 'aria-label': tr('progress:levels') });
    this.element = h('div', { class: 'level-map', tabindex: '-1' }, this.list);
    this.list.addEventListener('keydown', (event) => this.onKey(event));
  }

  /** @param {import('./levels.js').Progress} progress */
  draw({ levels, reached }) {
    this.stops = levels.map((level) => stop(level, reached));
    const legs = this.stops.map((element, index) => {
      element.addEventListener('click', () => this.choose(index + 1));
      return leg(element, index + 1, reached, levels.length);
    });
    this.list.replaceChildren(...legs);
  }

  /**
   * @param {number} level The nearest that exists is chosen.
   * @param {ScrollLogicalPosition} [block] Where in the view it comes to lie.
   */
  choose(level, block = 'nearest') {
    const before = this.stops[this.chosen - 1];
    this.chosen = Math.min(Math.max(level, 1), this.stops.length);
    const element = this.stops[this.chosen - 1];
    before?.setAttribute('aria-pressed', 'false');
    before?.setAttribute('tabindex', '-1');
    element.setAttribute('aria-pressed', 'true');
    element.setAttribute('tabindex', '0');
    this.listener.onChoose(this.chosen);
    // Firefox can't scroll to a stop whose leg is out of view, and so not laid out.
    element.parentElement?.scrollIntoView({ block });
    element.focus({ preventScroll: true });
  }

  /** @private @param {KeyboardEvent} event */
  onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) this.choose(this.chosen + step);
    else if (event.key !== 'Enter') return;
    else if (!event.repeat) this.listener.onEnter();
    event.preventDefault();
  }
}

/**
 * @param {Level} level
 * @param {number} reached
 */
function stop({ level, stars: earned }, reached) {
  const locked = level > reached;
  const next = level === reached && earned === 0;
  const standing = locked ? 'locked' : next ? 'next' : 'open';
  const attributes = {
    class: `stop${locked ? ' locked' : ''}`,
    type: 'button',
    tabindex: '-1',
    'aria-label': tr(`progress:stop.${standing}`, { level, earned, count: STARS_MAX }),
    'aria-pressed': 'false',
    ...(next && { 'aria-current': 'step' }),
  };
  const badge = locked ? h('span', 'stop-lock', icon('lock')) : stars(earned);
  return h('button', attributes, h('span', 'stop-face', String(level)), badge);
}

/**
 * A stop, the road on from it, and a heap of gems in the bend beside it.
 * @param {HTMLElement} element
 * @param {number} level
 * @param {number} reached
 * @param {number} total
 */
function leg(element, level, reached, total) {
  const across = acrossPercent(level);
  const jewel = jewelOf(level);
  const inBend = level % 3 === 2;
  const heap = inBend && gems('crest heap', [jewelOf(level + 8), jewel, jewelOf(level + 12)]);
  const look = `leg jewel-${jewel}${level < reached ? ' walked' : ''}${level > reached ? ' ahead' : ''}`;
  const item = h('li', look, level < total && road(level), heap, element);
  item.style.setProperty('--across', `${across.toFixed(1)}%`);
  item.style.setProperty('--aside', across > 50 ? '20%' : '80%');
  return item;
}

/** @param {number} level The road leads from its stop to the next. */
function road(level) {
  const points = Array.from({ length: ROAD_POINTS + 1 }, (_, index) => {
    const share = index / ROAD_POINTS;
    return `${acrossPercent(level + share).toFixed(1)},${(100 - 100 * share).toFixed(1)}`;
  }).join(' ');
  const frame = { class: 'road', viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' };
  return svg('svg', frame, ...['edge', 'bed', 'line'].map((part) => (
    svg('polyline', { class: `road-${part}`, points })
  )));
}
