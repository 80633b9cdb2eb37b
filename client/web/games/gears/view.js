// The Gear Works view: joins the pegboard, the panel and the input to the page.

import EFFECTS from '../../../assets/gears/effects.json';
import { tr } from '../../core/text.js';
import { h } from '../../ui/dom.js';
import { setVariables } from '../dom.js';
import { stockIn } from './board.js';
import { Hand } from './hand.js';
import { Input } from './input.js';
import { Panel } from './panel.js';
import { Pegboard } from './pegboard.js';
import { createThumbnail } from './thumbnail.js';
import { describePart, describeStep, describeTask } from './words.js';

/** @typedef {import('./board.js').State} State */
/** @typedef {import('../view.js').GameView} GameView */

/** How long a winning train that doesn't turn is seen before the result covers it. */
const STILL_TRIUMPH_MS = 1000;
/** @type {Record<string, string | undefined>} */
const VERDICT_CUES = { won: 'whistle', jammed: 'jam' };

class GearsView {
  pegboard = new Pegboard();
  panel = new Panel();
  hand = new Hand();
  root = setVariables(h('div', 'gears'), EFFECTS.motion);
  enabled = true;
  /** @type {State | null} */
  state = null;
  /** @type {Set<{move: string, aim: Input['aim']}>} Moves sent and not yet answered. */
  unanswered = new Set();
  /** @type {(() => void)[]} */
  waiting = [];
  triumphTimer = 0;
  humTimer = 0;

  /**
   * @param {HTMLElement} container
   * @param {import('../view.js').ViewHost} host
   */
  constructor(container, host) {
    this.host = host;
    this.input = new Input(this, {
      move: (move) => void this.send(move),
      choose: () => this.onChoose(),
      change: () => this.reflect(),
    });
    const { plates, verdict, palette, run } = this.panel;
    this.root.append(plates, this.pegboard.element, ...(host.submit ? [palette, run] : []), verdict);
    container.replaceChildren(this.root);
  }

  /** @type {GameView['show']} */
  show(gameState, { deal = false } = {}) {
    const state = /** @type {State} */ (gameState);
    this.unanswered.clear();
    this.input.letGo();
    this.draw(state, deal);
    this.rest(state);
    if (deal) this.host.announce(describeTask(state));
  }

  /** @type {GameView['play']} */
  play(moved, { speed = 1 } = {}) {
    const state = /** @type {State} */ (moved.state);
    this.draw(state, true);
    this.narrate(moved.steps[0], state);
    if (state.verdict !== 'won') return this.rest(state);
    this.host.onScore(state.score);
    const triumphMs = this.host.reducedMotion() ? STILL_TRIUMPH_MS : EFFECTS.triumphMs;
    this.triumphTimer = window.setTimeout(() => this.rest(state), triumphMs / speed);
  }

  /** @returns {Promise<void>} */
  settled() {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.reflect();
    });
  }

  /** @param {boolean} enabled */
  setInput(enabled) {
    this.enabled = enabled;
    if (!enabled) this.input.letGo();
    this.reflect();
  }

  focus() {
    this.pegboard.cells.get(this.hand.cursor)?.focus({ preventScroll: true });
  }

  destroy() {
    this.hush();
    this.unanswered.clear();
    this.setInput(false);
    this.root.remove();
  }

  /** @private */
  hush() {
    clearTimeout(this.triumphTimer);
    clearTimeout(this.humTimer);
    this.triumphTimer = 0;
  }

  /**
   * @private
   * @param {State} state
   * @param {boolean} drops Whether new pieces make an entrance.
   */
  draw(state, drops) {
    const { root, pegboard, panel, hand, host } = this;
    this.hush();
    this.state = state;
    root.dataset.verdict = state.verdict ?? '';
    pegboard.show(state.board, { turns: !host.reducedMotion(), drops });
    panel.show(state);
    hand.see(state.board);
    hand.choose(stockIn(state.board, host.script?.[state.ply]));
    this.reflect();
  }

  /** @private @param {State} state */
  rest(state) {
    this.triumphTimer = 0;
    if (state.over) this.hush();
    this.host.onScore(state.score);
    this.host.onSettled(state);
    this.reflect();
  }

  /**
   * @private
   * @param {{action: string, peg: string}} step
   * @param {State} state
   */
  narrate(step, state) {
    const { sound, announce } = this.host;
    announce(describeStep(step, state));
    sound.play(`gears.${step.action === 'shift' ? 'place' : step.action}`);
    if (!state.verdict) return;
    sound.play(`gears.${VERDICT_CUES[state.verdict] ?? 'sigh'}`);
    if (state.verdict !== 'jammed') this.hum(EFFECTS.hum.most);
  }

  /** @private @param {number} times */
  hum(times) {
    this.host.sound.play('gears.hum');
    if (times > 1) this.humTimer = window.setTimeout(() => this.hum(times - 1), EFFECTS.hum.everyMs);
  }

  /** @private */
  onChoose() {
    this.host.sound.play('gears.pick');
    if (this.hand.stock) this.host.announce(tr('gears:holding', { part: describePart(this.hand.stock) }));
  }

  /** @private @param {string | null} move */
  async send(move) {
    const { host, hand, unanswered } = this;
    if (!move) return host.sound.play('gears.refuse');
    // Running the same train twice, as by a double click, could only cost points.
    const isRunning = unanswered.size ? [...unanswered].at(-1)?.move === 'run' : this.state?.verdict;
    if (move === 'run' && isRunning) return;
    const part = hand.board.palette[stockIn(hand.board, move)];
    const sent = { move, aim: part ? { part, peg: move.slice(0, 2) } : null };
    unanswered.add(sent);
    const moved = await host.submit?.(move);
    if (!unanswered.delete(sent)) return;
    if (moved) this.play(moved);
    else host.sound.play('gears.refuse');
    this.reflect();
  }

  /** @private Brings the controls into line with the hand, the tutorial and the moves on their way. */
  reflect() {
    const { state, pegboard, panel, hand, input, host } = this;
    const isBusy = this.unanswered.size > 0 || this.triumphTimer !== 0;
    if (!isBusy) for (const resolve of this.waiting.splice(0)) resolve();
    input.enabled = this.enabled && host.submit !== null && state !== null && !state.over;
    if (!state) return;
    const guide = input.enabled ? host.script?.[state.ply] : undefined;
    pegboard.grid.ariaReadOnly = panel.run.ariaDisabled = String(!input.enabled);
    pegboard.grid.ariaBusy = String(isBusy);
    pegboard.showAim(state.board, [...this.unanswered][0]?.aim ?? input.aim);
    for (const [peg, cell] of pegboard.cells) {
      cell.tabIndex = peg === hand.cursor ? 0 : -1;
      cell.classList.toggle('pointed', guide?.startsWith(peg) ?? false);
    }
    panel.slots.forEach((slot, index) => {
      slot.ariaPressed = String(index === hand.chosen);
      slot.classList.toggle('pointed', index === stockIn(state.board, guide));
    });
    panel.run.classList.toggle('pointed', guide === 'run');
    this.root.classList.toggle('keyed', input.usesKeys);
  }
}

/** @type {import('../view.js').CreateView} */
export const createView = (container, host) => (
  host.compact ? createThumbnail(container, host) : new GearsView(container, host)
);
