// What is on show, and since when. It works from states alone, so a guess and the server's word for the same
// thing make one sound and one animation between them.

import EFFECTS from '../../../assets/blocks/effects.json';
import { tr } from '../../core/text.js';

/** @typedef {import('schema').BlocksState} State */

/** @type {(state: State) => number} */
const locksIn = (state) => state.lastLock?.count ?? 0;

/** @type {(a: State, b: State) => boolean} */
const samePiece = (a, b) => locksIn(a) === locksIn(b) && a.canHold === b.canHold;

/** @type {(a: State, b: State) => boolean} Whether a key did anything. */
export const differ = (a, b) => !samePiece(a, b) || String(a.piece?.cells) !== String(b.piece?.cells);

export class Scene {
  /** @type {State | null} */
  state = null;
  /** @type {{lock: import('schema').BlocksStep, atMs: number} | null} */
  landing = null;
  /** @type {{lock: import('schema').BlocksStep, atMs: number} | null} The last landing that cleared rows. */
  clearing = null;
  endedMs = -Infinity;
  enteredMs = -Infinity;
  /** @private */
  fellMs = -Infinity;
  /** @private The most locks that any state has had. */
  locksShown = 0;
  /** @private */
  endHeard = false;

  /** @param {Pick<import('../view.js').ViewHost, 'sound' | 'announce' | 'rules'>} host */
  constructor(host) {
    /** @private */
    this.host = host;
  }

  /**
   * With no animation or sound.
   * @param {State | null} state
   */
  cutTo(state) {
    this.state = state;
    this.landing = this.clearing = null;
    this.endedMs = this.enteredMs = this.fellMs = -Infinity;
    this.locksShown = state ? locksIn(state) : 0;
    this.endHeard = Boolean(state?.over);
  }

  /**
   * @param {State} state
   * @param {number} nowMs
   */
  moveTo(state, nowMs) {
    const before = this.state;
    if (!before) return this.cutTo(state);
    this.state = state;
    const [from, to] = [before.piece, state.piece];
    if (!samePiece(before, state)) this.fellMs = -Infinity;
    else if (from && to && to.y > from.y && to.turn === from.turn) this.fellMs = nowMs;
    if (state.lastLock && locksIn(state) > this.locksShown) this.land(state.lastLock, state.lines, nowMs);
    // The server has undone a lock, or had it otherwise, so its rows no longer fit the animation.
    if (String(this.landing?.lock.cleared) !== String(state.lastLock?.cleared)) this.landing = null;
    if (state.over && !before.over) this.end(state.over, nowMs);
  }

  /** @param {number} nowMs How far above its row the piece is still drawn. */
  glide(nowMs) {
    return EFFECTS.glideRows * Math.max(0, 1 - (nowMs - this.fellMs) / EFFECTS.glideMs) ** 2;
  }

  /** When all that is moving will have stopped. */
  restsAtMs() {
    return Math.max(
      this.fellMs + EFFECTS.glideMs,
      this.enteredMs + EFFECTS.entranceMs,
      this.endedMs + EFFECTS.endingMs,
      (this.landing?.atMs ?? -Infinity) + EFFECTS.landingMs,
      (this.clearing?.atMs ?? -Infinity) + EFFECTS.captionMs,
    );
  }

  /**
   * @private
   * @param {import('schema').BlocksStep} lock
   * @param {number} lines
   * @param {number} nowMs
   */
  land(lock, lines, nowMs) {
    const { sound, announce, rules } = this.host;
    const rows = lock.cleared.length;
    this.locksShown = lock.count;
    this.landing = { lock, atMs: nowMs };
    sound.play(lock.dropped ? 'blocks.drop' : 'blocks.lock');
    if (!rows) return;
    this.clearing = this.landing;
    if (rows === lock.cells.length) sound.play('blocks.four');
    else sound.play('blocks.line', { semitones: EFFECTS.lineSemitones * (rows - 1) });
    announce(tr('blocks:linesCleared', { lines, count: rules.linesTarget }));
  }

  /**
   * @private
   * @param {string} reason
   * @param {number} nowMs
   */
  end(reason, nowMs) {
    if (reason !== 'won' && reason !== 'lost') return;
    this.endedMs = nowMs;
    if (!this.endHeard) this.host.sound.play(reason === 'won' ? 'blocks.win' : 'blocks.topout');
    this.endHeard = true;
  }
}
