// Everyone in one race, with the latest that is known of each.

import { Emitter } from '../core/emitter.js';
import { RunClock } from '../play/run-clock.js';

/** @typedef {import('../games/view.js').GameState} GameState */
/** @typedef {import('./types.js').Who} Who */
/** @typedef {Who & {playerId: string, state?: GameState, clockMs?: number}} Entrant */
/** @typedef {Who & {playerId: string, state: GameState, clock: RunClock | null}} Racer */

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
   *   rated?: boolean, delayMs?: number}} race
   * @param {Entrant[]} entrants
   */
  constructor({ game, mode, level, rules, rated = false, delayMs = 0 }, entrants) {
    super();
    this.game = game;
    this.mode = mode;
    this.level = level;
    this.rules = rules;
    this.rated = rated;
    this.delayMs = delayMs;
    /** @private */
    this.held = false;
    /** @type {Racer[]} */
    this.racers = entrants.map(({ state = UNKNOWN, clockMs = 0, ...who }) => {
      // A delayed clock stands at 0 for an unknown while.
      return { ...who, state, clock: delayMs > 0 && clockMs === 0 ? null : clockAt(clockMs) };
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
    racer.state = state;
    racer.clock = clockAt(news.clockMs);
    racer.clock.hold(this.held);
    this.emit('report', { racer, moved: follows ? news : null });
  }

  /** @param {boolean} held Whether every clock stands still, as around a server's restart. */
  hold(held) {
    this.held = held;
    for (const { clock } of this.racers) clock?.hold(held);
  }

  /** The running order. As in the standings, equal scores share a place and those who resigned come last. */
  order() {
    /** @type {(a: Racer, b: Racer) => number} */
    const compare = (a, b) => resigned(a) - resigned(b) || b.state.score - a.state.score;
    return [...this.racers].sort(compare).map((racer, _, all) => (
      { racer, place: 1 + all.findIndex((other) => compare(other, racer) === 0) }
    ));
  }
}

/** @param {Racer} racer */
const resigned = ({ state }) => Number(state.over === 'resigned');

/** @param {number} clockMs */
function clockAt(clockMs) {
  const clock = new RunClock();
  clock.sync(clockMs);
  return clock;
}
