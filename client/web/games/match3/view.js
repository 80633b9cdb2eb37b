// The Match-3 view: joins the input, the director and the drawing to the page.

import EFFECTS from '../../../assets/match3/effects.json';
import { tr } from '../../core/text.js';
import { h } from '../../ui/dom.js';
import { settings } from '../../ui/settings.js';
import { parseMove } from './board.js';
import { choreograph, knockoutShow } from './choreography.js';
import { Director } from './director.js';
import { shivering, sightsOn } from './frost.js';
import { Grid } from './grid.js';
import { HintTimer } from './hint.js';
import { Input } from './input.js';
import { cuesFor, describeFrost, describeGem, describeHint, describeMove } from './narration.js';
import { asScripted, contrast, pointAt } from './pointer.js';
import { heatShare } from './stats.js';
import { Surface } from './surface.js';
import { isKnockout } from './verdict.js';

/** @typedef {import('./board.js').State} State */
/** @typedef {import('./renderer.js').Mark} Mark */
/** @typedef {import('./timeline.js').SceneEvent} SceneEvent */

/** A scene reached later than this, as in a hidden tab, passes without sound or effects. */
const STALE_MS = EFFECTS.staleMs;

/** @type {Pick<import('./director.js').Stage, 'nowMs' | 'schedule'>} */
const time = {
  nowMs: () => performance.now(),
  schedule(action, delayMs) {
    const id = setTimeout(action, delayMs);
    return () => clearTimeout(id);
  },
};

const SKIP_KEYS = [' ', 'Enter', 'Escape'];

class Match3View {
  paced = true;
  enabled = true;
  wasBusy = false;
  fontFamily = '';
  /** @type {SceneEvent[]} What has happened since the board was last at rest. */
  events = [];
  /** @type {{move: string, element: HTMLElement} | null} */
  pointer = null;
  /** @type {HTMLElement | null} */
  comparison = null;
  /** @type {{cells: import('./board.js').Cell[], atMs: number}} The last frozen gems that were tried. */
  stuck = { cells: [], atMs: -Infinity };
  /** Whether the board shows a run that has ended. */
  ended = false;
  skipHint = h('p', { class: 'match3-skip', hidden: '' }, tr('battle:skip'));

  /**
   * @param {HTMLElement} container
   * @param {import('../view.js').ViewHost} host
   */
  constructor(container, host) {
    this.host = host;
    this.director = new Director(host, {
      ...time,
      onScene: (event, lateMs) => this.onScene(event, lateMs),
      onState: (state) => this.onState(state),
      onChange: () => this.onChange(),
    });
    this.input = new Input({
      onSwap: (move) => this.director.request(asScripted(move, this.scriptLeft())),
      onSelect: (cell) => this.onSelect(cell),
    });
    this.hint = new HintTimer(time, (isFirst) => this.onHint(isFirst));
    this.grid = host.compact ? null : new Grid(this.input, () => this.onInput());
    this.surface = new Surface(container, this.grid?.element ?? null, () => this.draw());
    if (!this.grid || !host.submit) return;
    const { root } = this.surface;
    root.append(this.skipHint);
    root.addEventListener('pointerdown', () => this.director.skipFinale());
    root.addEventListener('keydown', ({ key, repeat }) => {
      if (SKIP_KEYS.includes(key) && !repeat) this.director.skipFinale();
    });
  }

  /** @type {import('../view.js').GameView['show']} */
  show(gameState, { deal = false } = {}) {
    const state = /** @type {State} */ (gameState);
    const size = state.board.rows.length;
    const fades = this.host.compact && this.surface.size === size;
    this.events = [];
    this.ended = state.over !== null;
    this.point(undefined);
    this.comparison?.remove();
    this.surface.renderer.clearEffects();
    this.surface.setSize(size);
    this.director.show(state, deal ? 'deal' : fades ? 'fade' : null);
    this.resetInput();
    this.grid?.label(this.director);
  }

  /** @type {import('../view.js').GameView['play']} */
  play(moved, { speed = 1 } = {}) {
    if (this.director.state) this.director.play(moved, speed);
    else this.show(moved.state);
  }

  /** @param {import('../view.js').GameState} state */
  update(state) {
    if (this.director.state) this.director.update(/** @type {State} */ (state));
    else this.show(state);
  }

  /** @type {NonNullable<import('../view.js').GameView['compare']>} */
  compare(played, better) {
    this.comparison?.remove();
    this.comparison = contrast(played, better, this.surface.size);
    this.grid?.element.append(this.comparison);
  }

  settled() {
    return this.director.settled();
  }

  /** @param {boolean} enabled */
  setInput(enabled) {
    if (enabled === this.enabled) return;
    this.enabled = enabled;
    if (!enabled) this.director.request(null);
    this.resetInput();
  }

  focus() {
    this.grid?.focus();
  }

  destroy() {
    this.director.stop();
    this.setInput(false);
    this.surface.destroy();
  }

  /** @private */
  resetInput() {
    const { state } = this.director;
    const isPlayable = this.grid !== null && this.host.submit !== null && state !== null && !state.over;
    this.input.reset(Math.max(1, this.surface.size), this.enabled && isPlayable);
    this.restartHint();
    this.onInput();
  }

  /** @private */
  restartHint() {
    const idle = this.input.enabled && !this.director.busy && !this.host.script;
    this.hint.reset(idle && settings.values.hints);
  }

  /** @private */
  scriptLeft() {
    return this.host.script?.slice(this.director.state?.ply) ?? [];
  }

  /**
   * @private
   * @param {string | undefined} move
   */
  point(move) {
    if (move === this.pointer?.move) return;
    this.pointer?.element.remove();
    this.pointer = move ? { move, element: pointAt(move, this.surface.size) } : null;
    if (!this.pointer) return;
    this.grid?.element.append(this.pointer.element);
    this.host.announce(describeHint(this.pointer.move));
  }

  /** @private */
  onInput() {
    this.grid?.reflectInput();
    this.surface.invalidate();
  }

  /**
   * @private
   * @param {import('./board.js').Cell | null} cell
   */
  onSelect(cell) {
    this.restartHint();
    if (!cell) return;
    const gem = this.director.board.at(cell);
    // During a cascade, the gem that is meant may not be there yet.
    if (gem.frozen && !this.director.busy) {
      this.input.select(null);
      this.onScene({ type: 'stuck', cells: [cell] }, 0);
      return;
    }
    this.host.sound.play('select');
    this.host.announce(tr('match3:selected', { gem: describeGem({ ...cell, gem }) }));
  }

  /**
   * @private
   * @param {boolean} isFirst
   */
  onHint(isFirst) {
    const move = this.director.state?.hint;
    if (move && isFirst) this.host.announce(describeHint(move));
    this.surface.invalidate();
  }

  /**
   * @private
   * @param {SceneEvent} event
   * @param {number} lateMs
   */
  onScene(event, lateMs) {
    const { host, surface } = this;
    if ('cells' in event) this.onFrost(event);
    else this.events.push(event);
    if (!host.compact && lateMs < STALE_MS) {
      for (const { cue, semitones } of cuesFor(event)) host.sound.play(cue, { semitones });
      // Asking again would make the browser work out styles in mid-frame.
      const fontFamily = (this.fontFamily ||= getComputedStyle(surface.root).fontFamily);
      const multipliesTo = host.rules.gemPoints ? 0 : host.rules.chainMax || Infinity;
      const setting = { size: surface.size, fontFamily, multipliesTo, still: host.reducedMotion() };
      surface.renderer.add(choreograph(event, setting), time.nowMs() - lateMs);
    }
    if (event.type === 'step') host.onScore(event.score);
    if (event.type === 'finale') host.announce(tr('battle:finale'));
  }

  /**
   * @private
   * @param {import('./timeline.js').FrostEvent} event
   */
  onFrost(event) {
    if (event.type === 'stuck') this.stuck = { cells: event.cells, atMs: time.nowMs() };
    else this.grid?.label(this.director);
    this.host.announce(describeFrost(event));
    this.surface.invalidate();
  }

  /**
   * @private
   * @param {State} state
   */
  onState(state) {
    const summary = describeMove(this.events.splice(0));
    if (summary && !this.host.compact) this.host.announce(summary);
    if (state.over) this.end(state);
    this.grid?.label(this.director);
    this.host.onSettled(state);
  }

  /**
   * @private
   * @param {State} state
   */
  end(state) {
    const { host, surface } = this;
    if (!this.ended && isKnockout(state, host.rules) && !host.compact && !host.reducedMotion()) {
      surface.renderer.add(knockoutShow(state.over === 'won', surface.size), time.nowMs());
    }
    this.ended = true;
    this.resetInput();
  }

  /** @private */
  onChange() {
    const { busy, canSkip, state, warnings } = this.director;
    this.skipHint.hidden = !canSkip;
    this.surface.glow(heatShare(state?.heat, this.host.rules), warnings.length > 0);
    if (busy !== this.wasBusy) this.restartHint();
    this.wasBusy = busy;
    if (busy) this.comparison?.remove();
    this.grid?.setBusy(busy);
    this.point(busy ? undefined : this.scriptLeft()[0]);
    this.surface.invalidate();
  }

  /**
   * @private
   * @returns {Mark[]}
   */
  marks() {
    const { held, state } = this.director;
    const swell = this.host.reducedMotion() ? 0 : EFFECTS.mark.swell;
    const pulse = EFFECTS.hint.strength * (this.hint.strength() ?? 0);
    /** @type {(cells: import('./board.js').Cell[], tint: string, strength: number) => Mark[]} */
    const mark = (cells, tint, strength) =>
      cells.map(({ column, row }) => ({ column, row, tint, strength, swell: swell * strength }));
    const chosen = this.input.pressed?.cell ?? null;
    return [
      ...mark([this.input.selected ?? [], chosen ?? []].flat(), EFFECTS.mark.selected, 1),
      ...mark(held ? parseMove(held) : [], EFFECTS.mark.held, 1),
      ...mark(pulse > 0 && state?.hint ? parseMove(state.hint) : [], '#fff', pulse),
    ];
  }

  /**
   * @private
   * @returns {boolean} Whether anything still moves.
   */
  draw() {
    const { director, surface } = this;
    if (director.isDue) director.advance();
    const nowMs = time.nowMs();
    const stuckMs = nowMs - this.stuck.atMs;
    const shivers = stuckMs < EFFECTS.refusal.ms && !this.host.reducedMotion();
    const pieces = shivers ? shivering(director.pieces(), this.stuck.cells, stuckMs) : director.pieces();
    const sights = sightsOn(director.warnings, this.host, nowMs);
    surface.renderer.draw(pieces, this.marks(), sights, nowMs);
    const moves = director.slots.length > 0 || shivers || sights.length > 0;
    return moves || surface.renderer.animating || this.hint.strength() !== null;
  }
}

/** @type {import('../view.js').CreateView} */
export const createView = (container, host) => new Match3View(container, host);
