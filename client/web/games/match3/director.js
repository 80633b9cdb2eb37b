// Runs scenes in order, holds a swap made during a cascade, and sends it once the run is ready. It goes by
// time and timers, never by frames, so a hidden tab keeps up.

import { clamp } from '../easing.js';
import { Board, hasLanded, parseCell, parseMove, warningsOf } from './board.js';
import { catchUpMax, lengthOf } from './pace.js';
import { calm, planDeal, planFade, planFinale, planOutcome, planSwap } from './timeline.js';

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

/** A clock that stands just short of a landing, as in a paused replay, is asked no oftener than this. */
const LANDING_POLL_MS = 15;
/** With more scenes than this waiting, the board skips to the latest state. */
export const MAX_QUEUED_SCENES = 256;

export class Director {
  /** @type {State | null} The latest state, which the board may not have reached yet. */
  state = null;
  /** What is shown while no scene runs. */
  board = new Board([]);
  /** @type {import('./board.js').Warning[]} Frost that is coming, or has landed under a cascade. */
  warnings = [];
  /** @type {State | null} The last that the board came to rest on. */
  shown = null;
  /** Whether the latest state's finale has yet to begin. */
  owesFinale = false;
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
   * @param {Pick<import('../view.js').ViewHost,
   *   'rules' | 'submit' | 'clockMs' | 'reducedMotion' | 'countingMs'>} host
   * @param {Stage} stage
   */
  constructor(host, stage) {
    this.host = host;
    this.stage = stage;
  }

  get busy() {
    return this.slots.length > 0 || this.sent !== null || this.held !== null;
  }

  /** Whether a scene should have begun or ended, or frost landed, and the timer for that has yet to fire. */
  get isDue() {
    const [slot] = this.slots;
    if (slot) return (slot.begun ? slot.endMs : slot.startMs) <= this.stage.nowMs();
    return !this.sent && this.untilLandingMs() <= 0;
  }

  /** Whether the finale's gems are firing. Before that, a press is still meant for the game. */
  get canSkip() {
    return this.slots.at(-1)?.scene.event.type === 'rest' && this.slots[0].scene.event.type !== 'finale';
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
    this.board = Board.of(state, this.host.clockMs());
    this.warnings = warningsOf(state);
    if (entrance) {
      const scene = entrance === 'deal' ? planDeal(null, this.board) : planFade(before, this.board);
      this.enqueue([scene], 1, state);
    } else {
      this.reach(state);
    }
    this.advance();
  }

  /** @param {State} state One that no swap made. It is shown once the board is at rest, and cuts nothing. */
  update(state) {
    this.take(state);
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
    // What arrives from the rival is a turn with no steps.
    if (moved.steps.length === 0) return this.update(state);
    const swap = planSwap(Board.of(this.state, moved.atMs), moved.move, 'swap');
    this.enqueue([swap, ...planOutcome(swap.after, moved, this.state.heat)], speed, state);
    this.take(state, moved.frost?.cancelled);
    this.advance();
  }

  /** @param {string | null} move The player's swap, in place of any that is held; null only drops that. */
  request(move) {
    this.held = move;
    this.advance();
  }

  skipFinale() {
    if (!this.canSkip) return;
    this.board = this.slots[this.slots.length - 1].scene.after;
    this.slots = [];
    this.advance();
  }

  /** Abandons every scene, held swap and awaited reply. */
  stop() {
    this.drop();
    this.state = null;
    this.warnings = [];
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
    if (this.isIdle) this.rest();
    if (this.held && this.isIdle && this.untilReadyMs() <= 0) this.send(this.held);
    this.cancelWake();
    const delayMs = Math.max(1, Math.ceil(this.untilWakeMs()));
    if (delayMs < Infinity) this.cancelWake = this.stage.schedule(() => this.advance(), delayMs);
    this.stage.onChange();
    if (!this.busy) this.release();
  }

  /** @private */
  get isIdle() {
    return this.slots.length === 0 && !this.sent;
  }

  /**
   * Learns the latest state. A warning can't wait for the board, and stays until its frost is shown.
   * @private
   * @param {State} state
   * @param {string[]} [cancelled]
   */
  take(state, cancelled = []) {
    const known = new Set(this.warnings.map(({ cell }) => cell));
    const coming = warningsOf(state);
    const gone = new Set([...cancelled, ...coming.map(({ cell }) => cell)]);
    this.warnings = state.over ? [] : [...this.warnings.filter(({ cell }) => !gone.has(cell)), ...coming];
    this.owesFinale ||= Boolean(state.finale?.length) && !this.state?.finale;
    this.state = state;
    const fresh = coming.filter((one) => !known.has(one.cell) && !hasLanded(one, this.host.clockMs()));
    this.tell('warning', fresh.map(({ cell }) => parseCell(cell)));
  }

  /**
   * With nothing else to play, the board catches up with the latest state and the clock.
   * @private
   */
  rest() {
    const { state } = this;
    if (!state) return;
    if (this.owesFinale) {
      this.owesFinale = false;
      this.enqueue(planFinale(state), 1);
      return this.runScenes();
    }
    const clockMs = this.host.clockMs();
    this.warnings = warningsOf(state).filter((warning) => !hasLanded(warning, clockMs));
    this.adopt(Board.of(state, clockMs));
    if (state !== this.shown) this.reach(state);
  }

  /**
   * Shows a board that has the same gems, and perhaps more frost.
   * @private
   * @param {Board} board
   */
  adopt(board) {
    const { grid } = this.board;
    this.board = board;
    const frozen = board.gems().filter(({ gem, column, row }) => gem.frozen && !grid[row]?.[column].frozen);
    this.tell('freeze', frozen);
  }

  /**
   * @private
   * @param {import('./timeline.js').FrostEvent['type']} type
   * @param {import('./board.js').Cell[]} cells
   */
  tell(type, cells) {
    if (cells.length > 0) this.stage.onScene({ type, cells }, 0);
  }

  /** @private @param {State} state */
  reach(state) {
    this.shown = state;
    this.stage.onState(state);
  }

  /** @private */
  untilWakeMs() {
    const [slot] = this.slots;
    if (slot) return (slot.begun ? slot.endMs : slot.startMs) - this.stage.nowMs();
    if (this.sent) return Infinity;
    const landingMs = Math.max(LANDING_POLL_MS, this.untilLandingMs());
    return this.held ? Math.min(this.untilReadyMs(), landingMs) : landingMs;
  }

  /** @private */
  untilLandingMs() {
    return Math.min(...this.warnings.map(({ atMs }) => atMs ?? Infinity)) - this.host.clockMs();
  }

  /** @private */
  drop() {
    this.cancelWake();
    this.shown = null;
    this.owesFinale = false;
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
      const endMs = startMs + lengthOf(scene, this.host.rules) / speed;
      this.slots.push({ scene, startMs, endMs, begun: false });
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
        if (slot.scene.event.type !== 'entrance') this.adopt(slot.scene.before);
        this.stage.onScene(slot.scene.event, nowMs - slot.startMs);
      } else if (slot.endMs <= nowMs) {
        this.slots.shift();
        this.board = slot.scene.after;
        // The last scene's state may be stale by now, so `rest` tells of the latest instead.
        if (slot.state && !this.isIdle) this.reach(slot.state);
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
    const stuck = parseMove(move).filter((cell) => this.board.at(cell).frozen);
    if (stuck.length > 0) return this.tell('stuck', stuck);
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
    if (moved && this.state) {
      // Frost may have landed while the move was on its way.
      const landed = planSwap(Board.of(this.state, moved.atMs), move, 'swap').after;
      const scenes = planOutcome(landed, moved, this.state.heat);
      this.take(/** @type {State} */ (moved.state), moved.frost?.cancelled);
      const { rules } = this.host;
      const plannedMs = scenes.reduce((total, scene) => total + lengthOf(scene, rules), 0);
      const leftMs = this.untilReadyMs() - (this.freeAtMs() - this.stage.nowMs());
      this.enqueue(scenes, clamp(plannedMs / Math.max(1, leftMs), 1, catchUpMax(rules)), this.state);
    } else {
      this.enqueue([planSwap(swapped, move, 'refusal')], 1);
      this.shown = null;
    }
    this.advance();
  }
}
