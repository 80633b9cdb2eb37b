// Runs scenes in order, holds a swap made during a cascade, and sends it once the run is ready. It goes by
// time and timers, never by frames, so a hidden tab keeps up.

import EFFECTS from '../../../assets/match3/effects.json';
import { clamp } from '../easing.js';
import { Board } from './board.js';
import { calm, planDeal, planFade, planOutcome, planSwap } from './timeline.js';

/** @typedef {import('./board.js').State} State */
/** @typedef {import('./timeline.js').Scene} Scene */
/** @typedef {import('../view.js').Moved} Moved */
/** @typedef {{scene: Scene, startMs: number, endMs: number, begun: boolean, state?: State}} Slot */

/**
 * @typedef {object} Stage
 * @property {() => number} nowMs
 * @property {(action: () => void, delayMs: number) => () => void} schedule Returns a way to cancel.
 * @property {(event: import('./timeline.js').SceneEvent, lateMs: number) => void} onScene
 * @property {(state: State) => void} onState The board shows this state.
 * @property {() => void} onChange What is to be drawn, or `busy`, may have changed.
 */

/** A cascade that starts late, after a slow reply, runs up to this much faster to end by `readyMs`. */
const MAX_CATCH_UP = EFFECTS.catchUpMax;
/** With more scenes than this waiting, the board skips to the latest state. */
export const MAX_QUEUED_SCENES = 256;

export class Director {
  /** @type {State | null} The latest state, which the board may not have reached yet. */
  state = null;
  /** What is shown while no scene runs. */
  board = new Board([]);
  /** @type {string | null} */
  held = null;
  /** @type {{move: string} | null} The move that awaits its reply. */
  sent = null;
  /** @type {Slot[]} */
  slots = [];
  /** @type {(() => void)[]} */
  waiters = [];
  cancelWake = () => {};

  /**
   * @param {Pick<import('../view.js').ViewHost, 'submit' | 'clockMs' | 'reducedMotion' | 'countingMs'>} host
   * @param {Stage} stage
   */
  constructor(host, stage) {
    this.host = host;
    this.stage = stage;
  }

  get busy() {
    return this.slots.length > 0 || this.sent !== null || this.held !== null;
  }

  /** Whether a scene should have begun or ended, and the timer for that has yet to fire. */
  get isDue() {
    const [slot] = this.slots;
    return slot !== undefined && (slot.begun ? slot.endMs : slot.startMs) <= this.stage.nowMs();
  }

  /** @returns {Promise<void>} */
  settled() {
    return this.busy ? new Promise((resolve) => this.waiters.push(resolve)) : Promise.resolve();
  }

  /**
   * @param {State} state
   * @param {'deal' | 'fade' | null} entrance
   */
  show(state, entrance) {
    const before = this.board;
    this.drop();
    this.state = state;
    this.board = Board.from(state.board);
    if (entrance) {
      const scene = entrance === 'deal' ? planDeal(null, this.board) : planFade(before, this.board);
      this.enqueue([scene], 1, state);
    } else {
      this.stage.onState(state);
    }
    this.advance();
  }

  /**
   * @param {Moved} moved
   * @param {number} speed
   */
  play(moved, speed) {
    const state = /** @type {State} */ (moved.state);
    if (!this.state || this.slots.length > MAX_QUEUED_SCENES) {
      this.show(state, null);
      return;
    }
    const swap = planSwap(Board.from(this.state.board), moved.move, 'swap');
    this.state = state;
    this.enqueue([swap, ...planOutcome(swap.after, moved)], speed, state);
    this.advance();
  }

  /** @param {string | null} move The player's swap, in place of any that is held; null only drops that. */
  request(move) {
    this.held = move;
    this.advance();
  }

  /** Abandons every scene, held swap and awaited reply. */
  stop() {
    this.drop();
    this.release();
  }

  /** @returns {import('./timeline.js').Piece[]} */
  pieces() {
    const [slot] = this.slots;
    if (!slot) return this.board.gems();
    const t = clamp((this.stage.nowMs() - slot.startMs) / (slot.endMs - slot.startMs), 0, 1);
    return slot.scene.pose(t * slot.scene.durationMs);
  }

  /** Does all that is due by now. Harmless at any time. */
  advance() {
    this.runScenes();
    if (this.state?.over) this.held = null;
    if (this.held && this.slots.length === 0 && !this.sent && this.untilReadyMs() <= 0) this.send(this.held);
    this.cancelWake();
    if (this.slots.length > 0 || (this.held && !this.sent)) {
      const [slot] = this.slots;
      const dueMs = slot?.begun ? slot.endMs : slot?.startMs;
      const delayMs = slot ? dueMs - this.stage.nowMs() : this.untilReadyMs();
      this.cancelWake = this.stage.schedule(() => this.advance(), Math.max(1, Math.ceil(delayMs)));
    }
    this.stage.onChange();
    if (!this.busy) this.release();
  }

  /** @private */
  drop() {
    this.cancelWake();
    this.slots = [];
    this.held = null;
    this.sent = null;
  }

  /** @private */
  release() {
    for (const resolve of this.waiters.splice(0)) resolve();
  }

  /** @private */
  untilReadyMs() {
    return (this.state?.readyMs ?? 0) - this.host.clockMs();
  }

  /** @private */
  freeAtMs() {
    return Math.max(this.stage.nowMs(), this.slots.at(-1)?.endMs ?? 0);
  }

  /**
   * @private
   * @param {Scene[]} scenes
   * @param {number} speed
   * @param {State} [state] What the last scene leaves on show.
   */
  enqueue(scenes, speed, state) {
    for (const scene of this.host.reducedMotion() ? scenes.map(calm) : scenes) {
      const startMs = this.freeAtMs();
      this.slots.push({ scene, startMs, endMs: startMs + scene.durationMs / speed, begun: false });
    }
    this.slots[this.slots.length - 1].state = state;
  }

  /**
   * A listener may call back in, so each turn looks at the queue afresh.
   * @private
   */
  runScenes() {
    const nowMs = this.stage.nowMs();
    for (let slot = this.slots[0]; slot; slot = this.slots[0]) {
      if (!slot.begun) {
        if (slot.scene.event.type === 'level' && this.waitForScore(nowMs)) return;
        slot.begun = true;
        this.stage.onScene(slot.scene.event, nowMs - slot.startMs);
      } else if (slot.endMs <= nowMs) {
        this.slots.shift();
        this.board = slot.state ? Board.from(slot.state.board) : slot.scene.after;
        if (slot.state) this.stage.onState(slot.state);
      } else {
        return;
      }
    }
  }

  /**
   * Puts every scene off until the score has stopped counting.
   * @private
   * @param {number} nowMs
   * @returns {boolean} Whether there is anything to wait for.
   */
  waitForScore(nowMs) {
    const countingMs = this.host.countingMs?.() ?? 0;
    if (countingMs <= 0) return false;
    const delayMs = nowMs + countingMs - this.slots[0].startMs;
    for (const slot of this.slots) {
      slot.startMs += delayMs;
      slot.endMs += delayMs;
    }
    return true;
  }

  /**
   * @private
   * @param {string} move
   */
  send(move) {
    this.held = null;
    if (!this.host.submit) return;
    const sent = { move };
    const swap = planSwap(this.board, move, 'swap');
    this.sent = sent;
    this.enqueue([swap], 1);
    const answer = (/** @type {Moved | null} */ moved) => {
      if (this.sent === sent) this.receive(swap.after, move, moved);
    };
    this.host.submit(move).then(answer, () => answer(null));
    this.runScenes();
  }

  /**
   * @private
   * @param {Board} swapped
   * @param {string} move
   * @param {Moved | null} moved
   */
  receive(swapped, move, moved) {
    this.sent = null;
    if (moved) {
      this.state = /** @type {State} */ (moved.state);
      const scenes = planOutcome(swapped, moved);
      const plannedMs = scenes.reduce((total, scene) => total + scene.durationMs, 0);
      const leftMs = this.untilReadyMs() - (this.freeAtMs() - this.stage.nowMs());
      this.enqueue(scenes, clamp(plannedMs / Math.max(1, leftMs), 1, MAX_CATCH_UP), this.state);
    } else {
      this.enqueue([planSwap(swapped, move, 'refusal')], 1, this.state ?? undefined);
    }
    this.advance();
  }
}
