// Falling Blocks on the page. It always draws the predictor's guess at the run's clock, so keys show at once,
// and pieces fall between messages.

import { tr } from '../../core/text.js';
import { h } from '../../ui/dom.js';
import { contextOf } from '../canvas.js';
import { Predictor } from '../predictor.js';
import { sentences } from '../speech.js';
import { Controls } from './controls.js';
import { layOut } from './layout.js';
import { render } from './renderer.js';
import { differ, Scene } from './scene.js';

/** @typedef {import('schema').BlocksState} State */
/** @typedef {import('../view.js').GameState} GameState */

/** @type {Record<string, string | undefined>} A drop is heard as its lock. */
const KEY_CUES = { left: 'shift', right: 'shift', cw: 'turn', ccw: 'turn', down: 'down', hold: 'hold' };

/** @type {import('../view.js').CreateView} */
export const createView = (container, host) => new BlocksView(container, host);

class BlocksView {
  canvas = h('canvas', { 'aria-hidden': 'true' });
  root = h('div', { class: 'blocks', role: 'img' }, this.canvas);
  lifetime = new AbortController();
  observer = new ResizeObserver(() => this.fit());
  /** @type {import('./layout.js').Layout | null} */
  layout = null;
  ratio = 1;
  /** The latest reading of the clock. Until the next `show` it never goes back, nor a piece up. */
  clockMs = 0;
  /** @type {Set<Promise<unknown>>} */
  unanswered = new Set();
  frameId = 0;
  stale = false;

  /**
   * @param {HTMLElement} container
   * @param {import('../view.js').ViewHost} host
   */
  constructor(container, host) {
    this.host = host;
    this.predictor = new Predictor('blocks', host);
    this.scene = new Scene(host);
    this.controls = host.submit && new Controls(this.root, (move) => this.press(move), this.lifetime.signal);
    if (this.controls) Object.assign(this.root, { role: 'application', tabIndex: 0 });
    container.replaceChildren(this.root);
    this.observer.observe(this.root);
  }

  /** @type {import('../view.js').GameView['show']} */
  show(state, { deal = false } = {}) {
    this.controls?.releaseAll();
    this.unanswered.clear();
    this.predictor.forget();
    this.predictor.confirm(state);
    this.clockMs = 0;
    this.scene.cutTo(this.guess());
    if (deal) this.scene.enteredMs = performance.now();
    this.report();
  }

  /** @param {import('../view.js').Moved} moved */
  play({ move, state }) {
    this.sound(move);
    this.update(state);
  }

  /** @param {GameState} state */
  update(state) {
    this.predictor.confirm(state);
    if (!this.follow()) this.report();
  }

  async settled() {
    await Promise.all(this.unanswered);
    const restMs = this.host.reducedMotion() ? 0 : this.scene.restsAtMs() - performance.now();
    if (restMs > 0) await new Promise((resolve) => void setTimeout(resolve, restMs));
  }

  /** @param {boolean} enabled */
  setInput(enabled) {
    this.controls?.setEnabled(enabled);
  }

  focus() {
    this.root.focus({ preventScroll: true });
  }

  destroy() {
    this.lifetime.abort();
    this.observer.disconnect();
    this.unanswered.clear();
    cancelAnimationFrame(this.frameId);
    this.root.remove();
  }

  /** @private */
  readClock() {
    return (this.clockMs = Math.max(this.clockMs, Math.floor(this.host.clockMs())));
  }

  /** @private @returns {State | null} Null if there is no board to draw. */
  guess() {
    const state = /** @type {State | null} */ (this.predictor.guess(this.readClock()));
    return state?.board ? state : null;
  }

  /** @private @returns {boolean} Whether the guess has changed. */
  follow() {
    const [before, state] = [this.scene.state, this.guess()];
    if (!state || state === before) return false;
    if (state.lastLock?.count !== before?.lastLock?.count) this.controls?.endGesture();
    this.scene.moveTo(state, performance.now());
    this.report();
    return true;
  }

  /** @private Tells the page, screen readers and tests what is on show, and has it drawn. */
  report() {
    const { host, root, scene: { state } } = this;
    this.stale = true;
    this.wake();
    if (!state) return;
    const { piece, board, next, hold, lines } = state;
    const column = piece ? Math.min(...piece.cells.map(([x]) => x)) + 1 : 0;
    root.setAttribute('aria-label', sentences(
      tr('blocks:theWell'),
      piece && tr('blocks:falling', { kind: piece.kind, column, next: next[0] ?? '' }),
      hold && tr('blocks:holding', { kind: hold }),
      tr('blocks:linesSoFar', { lines }),
    ));
    Object.assign(root.dataset, { rows: board.rows.join('/'), piece: JSON.stringify(piece), ply: state.ply });
    host.onScore(state.score);
    host.onSettled(state);
  }

  /** @private */
  wantedMove() {
    return this.host.script?.[this.scene.state?.ply ?? 0];
  }

  /** @private @param {string} move */
  press(move) {
    const { submit, script } = this.host;
    const atMs = this.readClock();
    if (!submit || (script && move !== this.wantedMove()) || !this.predictor.move(move, atMs, differ)) return;
    /** @type {Promise<void>} */
    const answer = submit(move, atMs).then((moved) => {
      if (this.unanswered.delete(answer)) this.onAnswer(moved);
    });
    this.unanswered.add(answer);
    this.sound(move);
    this.follow();
  }

  /** @private @param {import('../view.js').Moved | null} moved */
  onAnswer(moved) {
    if (moved) return this.update(moved.state);
    this.unanswered.clear();
    this.predictor.forget();
    this.follow();
  }

  /** @private @param {string} move */
  sound(move) {
    if (KEY_CUES[move]) this.host.sound.play(`blocks.${KEY_CUES[move]}`);
  }

  /** @private */
  wake() {
    if (!this.lifetime.signal.aborted) this.frameId ||= requestAnimationFrame(() => this.onFrame());
  }

  /** @private */
  onFrame() {
    const { scene, controls } = this;
    controls?.tick(performance.now(), this.wantedMove());
    this.follow();
    if (devicePixelRatio !== this.ratio) this.fit();
    const live = scene.state !== null && !scene.state.over;
    const moving = performance.now() < scene.restsAtMs() || (live && scene.state?.piece?.shadow === 0);
    if (this.stale || moving) this.draw();
    // One more picture follows the last that moved.
    this.stale = moving;
    this.frameId = 0;
    if (live || moving) this.wake();
  }

  /** @private Resizing wipes the canvas, so it is drawn again before the browser paints. */
  fit() {
    const { root, canvas, controls, host } = this;
    const stage = { w: root.clientWidth, h: root.clientHeight, ratio: (this.ratio = devicePixelRatio) };
    const parts = { compact: host.compact, controls: controls !== null };
    this.layout = stage.w && stage.h ? layOut(stage, host.rules, parts) : null;
    canvas.width = Math.round(stage.w * stage.ratio);
    canvas.height = Math.round(stage.h * stage.ratio);
    if (this.layout) controls?.place(this.layout);
    this.draw();
  }

  /** @private */
  draw() {
    const { canvas, layout, scene, ratio, clockMs, host } = this;
    const context = contextOf(canvas);
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    if (!layout || !scene.state) return;
    const nowMs = host.reducedMotion() ? Infinity : performance.now();
    render({ context, ratio, layout, scene, state: scene.state, nowMs, clockMs, compact: host.compact });
  }
}
