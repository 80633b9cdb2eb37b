// Score, time, level and the game's own figures. It keeps no timer: its screen asks it to draw each frame.

import { formatFigure, formatMinutes, formatNumber, formatSeconds, secondsLeft } from '../core/format.js';
import { tr } from '../core/text.js';
import { FRONT } from '../games/catalog.js';
import { stopwatch } from '../games/scores.js';
import { CountUp } from './count-up.js';
import { h, pulse, reducedMotion, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

/** @typedef {import('../games/view.js').GameState} GameState */
/** @typedef {import('../games/view.js').Stat} Stat */

const TICK_FROM_SECONDS = 5;
const SPOKEN_SECONDS = [30, 10];
/** Gauges move in steps of this share, so most frames repaint nothing. */
const GAUGE_STEPS = 400;

/**
 * @param {string} label
 * @param {string} [name] For the style sheet.
 */
function stat(label, name = 'other') {
  const value = h('span', 'stat-value');
  const role = name === 'time' ? 'timer' : 'group';
  const attributes = { class: `stat stat-${name}`, role, 'aria-label': label };
  const caption = h('span', { class: 'caption', 'aria-hidden': 'true' }, label);
  return { value, element: h('div', attributes, caption, value) };
}

/** @param {Stat} figure One of the game's own. */
function ownStat({ label, name, meter }) {
  const tile = stat(label, name);
  tile.element.classList.add('own');
  if (meter) {
    tile.element.classList.add('meter');
    tile.element.style.setProperty('--tint', meter.tint);
    tile.element.querySelector('.caption')?.prepend(icon(meter.mark));
  }
  return { ...tile, meter };
}

/**
 * @param {HTMLElement} element
 * @param {number} share
 */
function setGauge(element, share) {
  const fill = String(Math.round(Math.min(1, Math.max(0, share)) * GAUGE_STEPS) / GAUGE_STEPS);
  if (element.style.getPropertyValue('--fill') !== fill) element.style.setProperty('--fill', fill);
}

/**
 * The style sheet sizes a figure by its length.
 * @param {HTMLElement} element
 * @param {string} text
 */
function fit(element, text) {
  if (text === element.textContent) return;
  element.textContent = text;
  element.style.setProperty('--digits', String(text.length));
}

export class Hud {
  /**
   * @param {import('../games/view.js').Sound} sound
   * @param {(text: string) => void} announce
   */
  constructor(sound, announce) {
    this.sound = sound;
    this.announce = announce;
    this.score = stat(tr('common:score'), 'score');
    this.time = stat(tr('common:time'), 'time');
    /** @type {Map<string, ReturnType<typeof ownStat>>} The game's own, by label. */
    this.figures = new Map();
    this.level = stat(tr('common:level'), 'level');
    this.bar = h('span', 'bar');
    this.toNext = h('span', 'to-next');
    this.level.element.append(this.bar, this.toNext);
    this.element = h('div', 'hud');
    /** Lies over the board. */
    this.banner = h('div', { class: 'banner', 'aria-hidden': 'true' });
    this.count = new CountUp();
    this.game = FRONT;
    /** @type {import('../games/view.js').Rules} */
    this.rules = {};
    /** @type {GameState | null} The state that the board's animation has reached. */
    this.state = null;
    this.lowestSeconds = Infinity;
    /** @type {GameState | null} The board may not have reached it yet. */
    this.latest = null;
    /** The score that the level's gauge starts from. */
    this.levelStart = 0;
    /** In a time trial, a stopwatch takes the score's place. */
    this.timed = false;
  }

  /**
   * Shows a state with no fanfare.
   * @param {import('../games/view.js').Game} game
   * @param {import('../games/view.js').Rules} rules
   * @param {GameState} state
   * @param {number | null} [level] The campaign's, or null outside it.
   */
  reset(game, rules, state, level) {
    this.game = game;
    this.rules = rules;
    this.state = this.latest = state;
    this.lowestSeconds = Infinity;
    this.levelStart = 0;
    this.timed = stopwatch(game.id, rules, 0, 0) !== null;
    this.score = stat(tr(this.timed ? 'common:time' : 'common:score'), 'score');
    this.level.element.classList.toggle('unnumbered', this.timed || (level === null && game !== FRONT));
    this.level.element.hidden = game.hasLevels?.(rules) === false;
    this.count.jumpTo(state.score);
    this.layOut(game.stats(state, rules, state));
    this.banner.replaceChildren();
    this.time.element.querySelector('.penalty')?.remove();
  }

  /** @param {number} score */
  countTo(score) {
    const rises = score > this.count.target;
    if (reducedMotion() || this.timed) this.count.jumpTo(score);
    else this.count.aimAt(score, performance.now());
    if (rises) pulse(this.score.value, 1.14);
  }

  /**
   * The time taken, and the game's own figures as they stand, in words.
   * @param {number} endMs
   */
  summary(endMs) {
    const seconds = Math.floor(Math.min(endMs, this.latest?.deadlineMs ?? Infinity) / 1000);
    const lasting = [...this.figures].filter(([, { meter }]) => !meter);
    const figures = lasting.map(([label, { value }]) => [label, value.textContent ?? '']);
    if (!this.timed) figures.unshift([tr('common:time'), formatMinutes(seconds)]);
    return figures.map(([label, value]) => tr('play:figure', { label, value }));
  }

  countingMs() {
    return this.count.leftMs(performance.now());
  }

  /** @param {GameState} state */
  reach(state) {
    const before = this.state;
    if (!before || state.ply < before.ply) return;
    this.state = state;
    this.countTo(state.score);
    if (state.level <= before.level) return;
    const lostMs = (before.deadlineMs ?? 0) - (state.deadlineMs ?? 0);
    if (lostMs < 0) this.lowestSeconds = Infinity;
    this.levelStart = state.score;
    this.celebrate(state, Math.max(0, lostMs / 1000));
  }

  /**
   * @param {number} clockMs
   * @returns {number} The score on show.
   */
  draw(clockMs) {
    const score = this.count.valueAt(performance.now());
    setText(this.score.value, stopwatch(this.game.id, this.rules, score, clockMs) ?? formatNumber(score));
    this.score.element.classList.toggle('long', score >= 100_000 && !this.timed);
    const { state, latest } = this;
    if (!state || !latest) return score;
    const shown = { ...state, score };
    this.drawFigures(this.game.stats(latest, this.rules, shown));
    this.drawLevel(shown);
    if (typeof state.deadlineMs !== 'number') this.drawElapsed(clockMs);
    // A goal that is met stops its level's clock, though the board is still catching up.
    else if (!state.goal || latest.level <= state.level) this.drawTimeLeft(state.deadlineMs - clockMs, state);
    return score;
  }

  /** @private @param {Stat[]} stats */
  layOut(stats) {
    this.figures = new Map(stats.map((figure) => [figure.label, ownStat(figure)]));
    const own = [...this.figures.values()].map(({ element }) => element);
    this.time.element.hidden = stats.some(({ replacesTime }) => replacesTime);
    this.element.dataset.tiles = String(own.length + Number(!this.time.element.hidden));
    this.element.replaceChildren(this.score.element, this.time.element, ...own, this.level.element);
  }

  /** @private @param {Stat[]} stats */
  drawFigures(stats) {
    if (stats.length !== this.figures.size || stats.some(({ label }) => !this.figures.has(label))) {
      this.layOut(stats);
    }
    for (const { label, value, tone, meter } of stats) {
      const figure = /** @type {ReturnType<typeof ownStat>} */ (this.figures.get(label));
      for (const name of ['low', 'reached']) figure.element.classList.toggle(name, tone === name);
      fit(figure.value, formatFigure(value));
      if (!meter) continue;
      if (meter.share > (figure.meter?.share ?? 0)) pulse(figure.value, 1.6);
      figure.meter = meter;
      setGauge(figure.element, meter.share);
    }
  }

  /** @private @param {GameState} shown */
  drawLevel(shown) {
    const gauge = this.game.gauge?.(shown, this.rules, this.levelStart);
    this.level.element.classList.toggle('gauged', Boolean(gauge));
    setText(this.level.value, String(shown.level));
    setText(this.toNext, gauge?.text ?? '');
    setGauge(this.bar, gauge?.share ?? 0);
  }

  /** @private @param {number} clockMs */
  drawElapsed(clockMs) {
    const seconds = Math.floor(Math.max(0, clockMs) / 1000);
    setText(this.time.value, formatMinutes(seconds));
    setGauge(this.time.element, (seconds % 60) / 60);
    this.time.element.classList.toggle('low', false);
    this.time.element.classList.toggle('long', true);
  }

  /**
   * @private
   * @param {number} untilDeadlineMs
   * @param {GameState} state
   */
  drawTimeLeft(untilDeadlineMs, { deadlineMs, over }) {
    const fullMs = 1000 * this.rules.seconds || Number(deadlineMs);
    const leftMs = Math.min(fullMs, untilDeadlineMs);
    const seconds = secondsLeft(leftMs);
    setText(this.time.value, formatSeconds(seconds));
    setGauge(this.time.element, leftMs / fullMs);
    this.time.element.classList.toggle('low', seconds <= TICK_FROM_SECONDS);
    this.time.element.classList.toggle('long', seconds >= 100);
    // A clock that the server sets back a little must not tick the same second twice.
    if (over || seconds >= this.lowestSeconds) return;
    this.lowestSeconds = seconds;
    if (SPOKEN_SECONDS.includes(seconds)) this.announce(tr('play:secondsLeft', { count: seconds }));
    if (seconds === 0 || seconds > TICK_FROM_SECONDS) return;
    this.sound.play('tick');
    pulse(this.time.value, 1.35);
  }

  /**
   * @private
   * @param {GameState} state
   * @param {number} count The seconds that it cost.
   */
  celebrate({ level, goal }, count) {
    const title = tr('common:levelNumber', { level });
    const aim = goal ? h('span', 'banner-goal', tr('play:newGoal', { score: goal })) : null;
    const cost = count > 0 && h('span', 'banner-cost', tr('play:penalty', { count }));
    flash(this.banner, h('p', {}, h('strong', 'title', title), aim, cost));
    if (cost) flash(this.time.element, h('span', 'penalty', tr('play:shortPenalty', { count })));
    const news = cost ? tr('play:secondsLost', { count }) : (aim?.textContent ?? '');
    this.announce(`${title}. ${news}`.trim());
    this.sound.play('levelUp');
    pulse(this.level.value, 1.8);
  }
}

/**
 * Shows an element for as long as its CSS animation lasts.
 * @param {HTMLElement} parent
 * @param {HTMLElement} element
 */
function flash(parent, element) {
  element.addEventListener('animationend', () => element.remove());
  parent.append(element);
}
