// Draws a frame: marks, gems, then effects, on a canvas laid over the one that holds what lies still.

import EFFECTS from '../../../assets/match3/effects.json';
import { contextOf, stamp, traceRounded } from '../canvas.js';
import { clamp } from '../easing.js';
import { distance } from './board.js';
import { traceWell } from './frame.js';
import { drawSight } from './frost.js';
import { Resting } from './resting.js';
import { sharedSprites, Sprites } from './sprites.js';

/** @typedef {import('./effects.js').Effect} Effect */
/** @typedef {import('./layout.js').Layout} Layout */
/** @typedef {import('./timeline.js').Piece} Piece */

/**
 * A lit cell, whose gem swells.
 * @typedef {import('./board.js').Cell & {tint: string, strength: number, swell: number}} Mark
 */

/** An old caption fades within this time of a new one's arrival, so that the two never tangle. */
const GIVE_WAY_MS = EFFECTS.caption.giveWayMs;

/** @type {(effect: Effect) => boolean} */
const isText = ({ layer }) => layer === 'text';

export class Renderer {
  resting = new Resting();
  backdrop = this.resting.canvas;
  canvas = document.createElement('canvas');
  context = contextOf(this.canvas);
  sprites = new Sprites(1);
  /** @type {Layout | null} */
  layout = null;
  /** @type {{effect: Effect, startMs: number, cutMs: number}[]} */
  effects = [];
  shake = { cells: 0, startMs: 0 };
  shaken = false;

  /** Whether another frame would differ, even with the gems at rest. */
  get animating() {
    return this.effects.length > 0 || this.shake.cells > 0;
  }

  /** @param {Layout | null} layout */
  resize(layout) {
    const old = this.layout;
    this.layout = layout;
    if (!layout || (old?.sidePx === layout.sidePx && old.size === layout.size)) return;
    this.canvas.width = this.canvas.height = layout.sidePx;
    this.sprites = sharedSprites(layout.cellPx);
    this.resting.resize(layout);
  }

  /**
   * @param {{effects: Effect[], shake: number}} show
   * @param {number} nowMs
   */
  add({ effects, shake }, nowMs) {
    if (effects.some(isText)) {
      for (const old of this.effects.filter(({ effect }) => isText(effect))) {
        old.cutMs = Math.min(old.cutMs, nowMs + GIVE_WAY_MS);
      }
    }
    const timed = effects.map((effect) => ({ effect, startMs: nowMs + effect.delayMs, cutMs: Infinity }));
    this.effects = [...this.effects, ...timed].slice(-EFFECTS.effectsMax);
    if (shake > 0) this.shake = { cells: shake, startMs: nowMs };
  }

  clearEffects() {
    this.effects = [];
    this.shake.cells = 0;
  }

  /**
   * @param {Piece[]} pieces
   * @param {Mark[]} marks
   * @param {import('./frost.js').Sight[]} sights
   * @param {number} nowMs
   */
  draw(pieces, marks, sights, nowMs) {
    const { context, layout } = this;
    this.effects = this.effects.filter(({ effect, startMs }) => nowMs < startMs + effect.durationMs);
    if (nowMs >= this.shake.startMs + EFFECTS.shakeMs) this.shake.cells = 0;
    if (!layout) return;
    // A mark lies under the gems, so with one none may rest.
    const moving = this.resting.take(marks.length > 0 ? [] : pieces, this.sprites);
    context.clearRect(0, 0, layout.sidePx, layout.sidePx);
    context.save();
    this.useCells(layout);
    for (const mark of marks) this.drawMark(mark);
    for (const piece of marks.length > 0 ? pieces : moving) {
      this.drawPiece(piece, marks.find((mark) => distance(mark, piece) === 0)?.swell ?? 0, layout.size);
    }
    this.drawEffects('light', layout, nowMs);
    this.drawEffects('debris', layout, nowMs);
    this.drawEffects('text', layout, nowMs);
    this.useCells(layout);
    for (const sight of sights) drawSight(context, sight, this.sprites);
    this.drawEffects('notice', layout, nowMs);
    context.restore();
    this.trim(layout);
    this.applyShake(layout, nowMs);
  }

  /**
   * @private
   * @param {Layout} layout
   */
  useCells({ cellPx, borderPx }) {
    this.context.setTransform(cellPx, 0, 0, cellPx, borderPx + cellPx / 2, borderPx + cellPx / 2);
  }

  /**
   * Erases what strayed over the frame, which is cheaper than clipping every sprite to a rounded well.
   * @private
   * @param {Layout} layout
   */
  trim(layout) {
    const { context } = this;
    context.save();
    traceWell(context, layout);
    context.rect(0, 0, layout.sidePx, layout.sidePx);
    context.globalCompositeOperation = 'destination-out';
    context.fill('evenodd');
    context.restore();
  }

  /**
   * @private
   * @param {Mark} mark
   */
  drawMark({ column, row, tint, strength }) {
    const { context } = this;
    context.globalAlpha = strength;
    stamp(context, this.sprites.light('glow', EFFECTS.mark.glow), column, row, EFFECTS.mark.glowSize);
    traceRounded(context, column - 0.47, row - 0.47, 0.94, 0.94, 0.15);
    context.fillStyle = EFFECTS.mark.fill;
    context.fill();
    context.strokeStyle = tint;
    context.lineWidth = 0.04;
    context.stroke();
  }

  /**
   * @private
   * @param {Piece} piece
   * @param {number} swell
   * @param {number} size
   */
  drawPiece({ gem, column, row, scale = 1, squash = 0, alpha = 1, flash = 0 }, swell, size) {
    // Gems that wait beyond the board would show in the gap between the cells and the frame.
    if (row <= -1 || row >= size) return;
    const { context, sprites } = this;
    const width = (scale + swell) * (1 + squash / 2);
    const height = (scale + swell) * (1 - squash);
    const y = row + squash / 2;
    context.globalAlpha = alpha;
    stamp(context, sprites.gem(gem), column, y, width, height);
    if (flash === 0) return;
    context.globalAlpha = alpha * flash;
    stamp(context, sprites.flash(gem), column, y, width, height);
  }

  /**
   * @private
   * @param {Effect['layer']} layer
   * @param {Layout} layout
   * @param {number} nowMs
   */
  drawEffects(layer, layout, nowMs) {
    const { context } = this;
    if (this.effects.length === 0) return;
    context.globalCompositeOperation = layer === 'light' ? 'lighter' : 'source-over';
    for (const { effect, startMs, cutMs } of this.effects) {
      if (effect.layer !== layer || nowMs < startMs) continue;
      this.useCells(layout);
      context.globalAlpha = clamp((cutMs - nowMs) / GIVE_WAY_MS, 0, 1);
      effect.draw(context, (nowMs - startMs) / effect.durationMs, this.sprites);
    }
  }

  /**
   * @private
   * @param {Layout} layout
   * @param {number} nowMs
   */
  applyShake({ cellPx, ratio }, nowMs) {
    if (this.shake.cells === 0 && !this.shaken) return;
    this.shaken = this.shake.cells > 0;
    const ms = nowMs - this.shake.startMs;
    const reach = ((this.shake.cells * cellPx) / ratio) * (1 - ms / EFFECTS.shakeMs) ** 2;
    const offset = `translate(${reach * Math.sin(ms / 11)}px, ${reach * Math.cos(ms / 15)}px)`;
    for (const canvas of [this.backdrop, this.canvas]) canvas.style.transform = reach > 0 ? offset : '';
  }
}
