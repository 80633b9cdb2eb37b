// Everyone in one race, with the latest that is known of each.

import { Emitter } from '../core/emitter.js';
import { RunClock } from './run-clock.js';

/** @typedef {import('../games/view.js').GameState} GameState */
/** @typedef {import('./race-types.js').Who} Who */
/** @typedef {Who & {playerId: string, state?: GameState, clockMs?: number}} Entrant */

/**
 * @typedef {object} RacerFacts
 * @property {string} playerId
 * @property {GameState} state
 * @property {RunClock | null} clock
 * @property {number} endMs Their clock when last heard of, until the run is over.
 * @property {boolean} away
 * @typedef {Who & RacerFacts} Racer
 */

/** Stands in for a state that hasn't come yet. */
const UNKNOWN = { ply: 0, score: 0, level: 1, over: null };

/**
 * A veiled state has no board.
 * @param {GameState} state
 */
export const hasBoard = (state) => Boolean(/** @type {{board?: unknown}} */ (state).board);

/** Emits `report` ({racer, moved}), where `moved` is null unless it can be animated from the last state. */
export class Field extends Emitter {
  /**
   * @param {{game: string, mode: string, level?: number | null, rules: import('../games/view.js').Rules,
   *   rulesVersion?: number, rated?: boolean, byTime?: boolean, delayMs?: number}} race
   * @param {Entrant[]} entrants
   */
  constructor(race, entrants) {
    super();
    const { game, mode, level, rules, rulesVersion, rated = false, byTime = false, delayMs = 0 } = race;
    this.game = game;
    this.mode = mode;
    this.level = level;
    this.rules = rules;
    this.rulesVersion = rulesVersion;
    this.rated = rated;
    this.byTime = byTime;
    this.delayMs = delayMs;
    /** @private */
    this.held = false;
    /** @type {Racer[]} */
    this.racers = entrants.map(({ state = UNKNOWN, clockMs = 0, ...who }) => {
      // A delayed clock stands at 0 for an unknown while.
      const clock = delayMs > 0 && clockMs === 0 ? null : clockAt(clockMs);
      return { ...who, state, clock, endMs: clockMs, away: false };
    });
  }

  /**
   * @param {string | undefined} playerId
   * @param {Partial<import('../games/view.js').Moved> & {state: GameState, clockMs: number}} news
   */
  report(playerId, news) {
    const racer = this.racers.find((known) => known.playerId === playerId);
    if (!racer) return;
    const { state } = news;
    const follows = news.steps && [racer.state, state].every(hasBoard) && state.ply === racer.state.ply + 1;
    if (!racer.state.over) racer.endMs = news.clockMs;
    racer.state = state;
    racer.clock = clockAt(news.clockMs);
    racer.clock.hold(this.held);
    this.emit('report', { racer, moved: follows ? news : null });
  }

  /** @param {import('./race-types.js').Seat[]} seats */
  noteAbsences(seats) {
    for (const racer of this.racers) {
      const away = seats.some(({ id, connected }) => id === racer.playerId && !connected);
      if (away === racer.away) continue;
      racer.away = away;
      this.emit('report', { racer, moved: null });
    }
  }

  /** @param {boolean} held Whether every clock stands still, as around a server's restart. */
  hold(held) {
    this.held = held;
    for (const { clock } of this.racers) clock?.hold(held);
  }

  /** The running order, by the rules of the standings. */
  order() {
    /** @type {(a: Racer, b: Racer) => number} */
    const compare = (a, b) => compareRacers(a, b, this.byTime);
    return [...this.racers].sort(compare).map((racer, _, all) => (
      { racer, place: 1 + all.findIndex((other) => compare(other, racer) === 0) }
    ));
  }
}

/**
 * @param {Racer} a
 * @param {Racer} b
 * @param {boolean} byTime
 * @returns {number} Below 0 if `a` is ahead.
 */
function compareRacers(a, b, byTime) {
  const [endA, endB] = [a.state.over, b.state.over];
  if (endA === 'resigned' || endB === 'resigned') {
    return endA === endB ? b.endMs - a.endMs : endA === 'resigned' ? 1 : -1;
  }
  if (byTime && (endA === 'won' || endB === 'won')) {
    return endA === endB ? a.endMs - b.endMs : endA === 'won' ? -1 : 1;
  }
  return b.state.score - a.state.score;
}

/** @param {number} clockMs */
function clockAt(clockMs) {
  const clock = new RunClock();
  clock.sync(clockMs);
  return clock;
}
