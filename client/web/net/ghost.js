// A race against a recorded run: a practice game on its seed, with its moves replayed by the player's clock.

import { Emitter } from '../core/emitter.js';
import { storedObject } from '../core/storage.js';
import { tr } from '../core/text.js';
import { Field } from './field.js';

/** @typedef {import('../games/view.js').GameState} GameState */
/** @typedef {import('schema').PlaybackBody & {name: string, house: string | null}} Playback */
/** @typedef {{ghostId: string, game: string, mode: string, name: string, score: number}} Rival */

export const ME = 'me';
const GHOST = 'ghost';

/** Emits `change` when a resumed game gets its ghost back. */
export class Ghost extends Emitter {
  /**
   * @param {import('./session.js').Session} session
   * @param {import('../core/storage.js').Store} store
   * @param {(runId: string) => Promise<Playback | null>} fetchPlayback
   */
  constructor(session, store, fetchPlayback) {
    super();
    /** @type {Field | null} */
    this.field = null;
    /** @private */
    this.session = session;
    /** @private */
    this.store = store;
    /** @private */
    this.fetchPlayback = fetchPlayback;
    /** @private @type {Playback | null} */
    this.playback = null;
    /** @private @type {{ghostId: string, playback: Playback} | null} Until its game starts. */
    this.wanted = null;
    /** @private */
    this.turnsShown = 0;
    session.on('started', ({ run, resumed }) => this.onStarted(run, resumed));
    session.on('state', (state) => this.field?.report(ME, { state, clockMs: session.clock.nowMs() }));
    session.on('over', () => this.advance(Infinity));
  }

  /** @returns {Rival | null} The ghost of the game on show. */
  get rival() {
    const { run, result } = this.session;
    const stored = storedObject(this.store, 'ghost');
    return stored && stored.runId === (run?.id ?? result?.runId) ? stored : null;
  }

  /**
   * @param {string} ghostId
   * @param {Playback} playback
   */
  async start(ghostId, playback) {
    const { game, mode, level, seed, rules, rulesVersion, board } = playback;
    const wanted = (this.wanted = { ghostId, playback });
    await this.session.start({ game, mode, level, seed, rules, rulesVersion, board });
    if (this.wanted === wanted && !this.session.starting) this.wanted = null;
  }

  /** @returns {boolean} Whether there was a ghost at hand to race again. */
  restart() {
    const { rival, playback } = this;
    if (rival && playback) this.start(rival.ghostId, playback);
    return Boolean(rival && playback);
  }

  /**
   * Shows what the ghost had done by then. Several turns at once are not animated.
   * @param {number} clockMs
   */
  advance(clockMs) {
    const { field, playback } = this;
    if (!field || !playback) return;
    const { turns, end, endMs, reason } = playback;
    const before = this.turnsShown;
    while (this.turnsShown < turns.length && turns[this.turnsShown].atMs <= clockMs) this.turnsShown++;
    const turn = turns[this.turnsShown - 1];
    if (this.turnsShown > before) field.report(GHOST, { ...turn, clockMs: Math.min(clockMs, endMs) });
    const { state } = field.racers[1];
    if (clockMs < endMs || state.over) return;
    field.report(GHOST, { state: { ...(end ?? state), over: reason }, clockMs: endMs });
  }

  /**
   * @private
   * @param {import('./session.js').Run} run
   * @param {boolean} resumed
   */
  async onStarted(run, resumed) {
    const { wanted } = this;
    this.field = this.playback = null;
    if (wanted && !resumed && !run.roomCode && !run.tournamentCode) {
      const { game, mode, name, score } = wanted.playback;
      this.wanted = null;
      const rival = { runId: run.id, ghostId: wanted.ghostId, game, mode, name, score };
      this.store.set('ghost', JSON.stringify(rival));
      return this.summon(wanted.playback, run.state);
    }
    const playback = this.rival && (await this.fetchPlayback(this.rival.ghostId));
    if (!playback || playback.game !== run.game || this.session.run !== run) return;
    this.summon(playback, run.state);
    this.emit('change');
  }

  /**
   * @private
   * @param {Playback} playback
   * @param {GameState} myState
   */
  summon(playback, myState) {
    const { name, house, start } = playback;
    const clockMs = this.session.clock.nowMs();
    this.playback = playback;
    this.turnsShown = 0;
    this.field = new Field(playback, [
      { playerId: ME, name: tr('common:you'), bot: false, house: null, state: myState },
      { playerId: GHOST, name, bot: false, house, ghost: true, state: start, clockMs },
    ]);
  }
}
