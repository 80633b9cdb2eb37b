// Score, time, moves, goal and level. It keeps no timer: the game screen asks it to draw each frame.

import { formatNumber, formatSeconds, secondsLeft } from '../core/format.js';
import { CountUp } from '../play/count-up.js';
import { h, pulse, reducedMotion, setText } from '../ui/dom.js';

/** @typedef {import('../games/view.js').GameState} GameState */

const TICK_FROM_SECONDS = 5;
const SPOKEN_SECONDS = [30, 10];
const LOW_MOVES = 5;
/** Gauges move in steps of this share, so most frames repaint nothing. */
const GAUGE_STEPS = 400;
const NO_LIMIT = '∞';

/**
 * @param {string} label
 * @param {string} [role]
 */
function stat(label, role = 'group') {
  const value = h('span', 'stat-value');
  const attributes = { class: `stat stat-${label.toLowerCase()}`, role, 'aria-label': label };
  const caption = h('span', { class: 'caption', 'aria-hidden': 'true' }, label);
  return { value, element: h('div', attributes, caption, value) };
}

/**
 * @param {HTMLElement} element
 * @param {number} share
 */
function setGauge(element, share) {
  const fill = String(Math.round(Math.min(1, Math.max(0, share)) * GAUGE_STEPS) / GAUGE_STEPS);
  if (element.style.getPropertyValue('--fill') !== fill) element.style.setProperty('--fill', fill);
}

export class Hud {
  /**
   * @param {import('../games/view.js').Sound} sound
   * @param {(text: string) => void} announce
   */
  constructor(sound, announce) {
    this.sound = sound;
    this.announce = announce;
    this.score = stat('Score');
    this.time = stat('Time', 'timer');
    this.moves = stat('Moves');
    this.goal = stat('Goal');
    this.level = stat('Level');
    this.bar = h('span', 'bar');
    this.toNext = h('span', 'to-next');
    this.level.element.append(this.bar, this.toNext);
    const stats = [this.score, this.time, this.moves, this.goal, this.level];
    this.element = h('div', 'hud', ...stats.map(({ element }) => element));
    /** Lies over the board. */
    this.banner = h('div', { class: 'banner', 'aria-hidden': 'true' });
    this.count = new CountUp();
    /** @type {Record<string, number>} */
    this.rules = {};
    /** @type {GameState | null} The state that the board's animation has reached. */
    this.state = null;
    this.lowestSeconds = Infinity;
    /** The latest state's level, which the board may not have reached yet. */
    this.latestLevel = 1;
    /** The score that the level's gauge starts from. */
    this.levelStart = 0;
  }

  /**
   * Shows a state with no fanfare.
   * @param {Record<string, number>} rules
   * @param {GameState} state
   */
  reset(rules, state) {
    this.rules = rules;
    this.state = state;
    this.lowestSeconds = Infinity;
    this.levelStart = 0;
    this.count.jumpTo(state.score);
    this.chooseStats(state);
    this.showMoves(state);
    this.banner.replaceChildren();
    this.time.element.querySelector('.penalty')?.remove();
  }

  /** @param {GameState} state */
  showMoves({ movesLeft, level }) {
    this.latestLevel = level;
    const limited = typeof movesLeft === 'number';
    setText(this.moves.value, limited ? String(movesLeft) : NO_LIMIT);
    this.moves.element.classList.toggle('low', limited && movesLeft <= LOW_MOVES);
  }

  /** @param {number} score */
  countTo(score) {
    if (score <= this.count.target) return;
    if (reducedMotion()) this.count.jumpTo(score);
    else this.count.aimAt(score, performance.now());
    pulse(this.score.value, 1.14);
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
    setText(this.score.value, formatNumber(score));
    this.score.element.classList.toggle('long', score >= 100_000);
    if (this.state) {
      this.drawLevel(this.state, score);
      // A goal that is met stops its level's clock, though the board is still catching up.
      if (!this.state.goal || this.latestLevel <= this.state.level) this.drawTime(this.state, clockMs);
    }
    return score;
  }

  /**
   * A goal takes the place of a limit that the rules leave out.
   * @private
   * @param {GameState} state
   */
  chooseStats({ goal, movesLeft, deadlineMs }) {
    const spare = typeof movesLeft !== 'number' ? this.moves : typeof deadlineMs !== 'number' && this.time;
    for (const limit of [this.moves, this.time]) limit.element.hidden = Boolean(goal) && limit === spare;
    this.goal.element.hidden = !goal || !spare;
  }

  /**
   * @private
   * @param {number} goal
   * @param {number} score
   */
  drawGoal(goal, score) {
    const text = formatNumber(goal);
    this.goal.element.classList.toggle('reached', score >= goal);
    if (text === this.goal.value.textContent) return;
    this.goal.value.textContent = text;
    this.goal.value.style.setProperty('--digits', String(text.length));
  }

  /**
   * @private
   * @param {GameState} state
   * @param {number} score
   */
  drawLevel({ level, goal }, score) {
    const step = this.rules.levelPoints ?? 0;
    const target = goal ?? level * step;
    const floor = goal ? this.levelStart : target - step;
    const rest = formatNumber(Math.max(0, target - score));
    if (goal) this.drawGoal(goal, score);
    setText(this.level.value, String(level));
    setText(this.toNext, target > 0 ? `${rest} to ${goal ? 'the goal' : `level ${level + 1}`}` : '');
    setGauge(this.bar, target > 0 ? (score - floor) / (target - floor) : 0);
  }

  /**
   * @private
   * @param {GameState} state
   * @param {number} clockMs
   */
  drawTime({ deadlineMs, over }, clockMs) {
    const fullMs = 1000 * this.rules.seconds;
    const leftMs = typeof deadlineMs === 'number' ? Math.min(fullMs, deadlineMs - clockMs) : Infinity;
    const seconds = secondsLeft(leftMs);
    setText(this.time.value, seconds === Infinity ? NO_LIMIT : formatSeconds(seconds));
    setGauge(this.time.element, seconds === Infinity ? 1 : leftMs / fullMs);
    this.time.element.classList.toggle('low', seconds <= TICK_FROM_SECONDS);
    this.time.element.classList.toggle('long', seconds >= 100 && seconds < Infinity);
    // A clock that the server sets back a little must not tick the same second twice.
    if (over || seconds >= this.lowestSeconds) return;
    this.lowestSeconds = seconds;
    if (SPOKEN_SECONDS.includes(seconds)) this.announce(`${seconds} seconds left.`);
    if (seconds === 0 || seconds > TICK_FROM_SECONDS) return;
    this.sound.play('tick');
    pulse(this.time.value, 1.35);
  }

  /**
   * @private
   * @param {GameState} state
   * @param {number} lostSeconds
   */
  celebrate({ level, goal }, lostSeconds) {
    const aim = goal ? h('span', 'banner-goal', `Goal ${formatNumber(goal)}`) : null;
    const cost = lostSeconds > 0 && h('span', 'banner-cost', `−${lostSeconds} seconds`);
    flash(this.banner, h('p', {}, h('strong', 'title', `Level ${level}`), aim, cost));
    if (cost) flash(this.time.element, h('span', 'penalty', `−${lostSeconds}s`));
    const news = cost ? `${lostSeconds} seconds lost.` : (aim?.textContent ?? '');
    this.announce(`Level ${level}. ${news}`.trim());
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
