// The canvas behind the action: the board's frame, and the gems that lie still. Most gems do, even in a
// cascade, and here they cost nothing until they move.

import { contextOf, paintSprite } from '../canvas.js';
import { paintFrame } from './frame.js';

/** @typedef {import('../canvas.js').Sprite} Sprite */
/** @typedef {import('./layout.js').Layout} Layout */
/** @typedef {import('./timeline.js').Piece} Piece */

/** Less than this is only the rounding error of an easing that has ended. */
const UNSEEN = 1e-6;

/** @type {(piece: Piece, size: number) => boolean} */
const liesStill = ({ column, row, scale = 1, squash = 0, alpha = 1, flash = 0 }, size) =>
  Number.isInteger(column) && Number.isInteger(row) && row >= 0 && row < size &&
  Math.abs(scale - 1) + Math.abs(squash) + (1 - alpha) + flash < UNSEEN;

export class Resting {
  canvas = document.createElement('canvas');
  context = contextOf(this.canvas);
  /** @type {{layout: Layout, frame: Sprite} | null} */
  ground = null;
  /** @type {(Sprite | null)[]} What each cell shows, in reading order. */
  shown = [];

  constructor() {
    // A reset of the graphics card wipes the canvas.
    this.canvas.addEventListener('contextrestored', () => {
      const { ground, shown } = this;
      if (ground) this.resize(ground.layout);
      shown.forEach((sprite, cell) => this.repaint(cell, sprite));
      this.shown = shown;
    });
  }

  /** @param {Layout} layout */
  resize(layout) {
    const frame = paintSprite(layout.sidePx, layout.sidePx, (context) => paintFrame(context, layout));
    this.canvas.width = this.canvas.height = layout.sidePx;
    this.context.drawImage(frame, 0, 0);
    this.ground = { layout, frame };
    this.shown = Array(layout.size ** 2).fill(null);
  }

  /**
   * Shows just those of the pieces that lie still.
   * @param {Piece[]} pieces
   * @param {import('./sprites.js').Sprites} sprites
   * @returns {Piece[]} The others.
   */
  take(pieces, sprites) {
    const size = this.ground?.layout.size ?? 0;
    /** @type {(Sprite | null)[]} */
    const wanted = Array(this.shown.length).fill(null);
    const others = [];
    for (const piece of pieces) {
      const cell = piece.row * size + piece.column;
      if (liesStill(piece, size) && wanted[cell] === null) wanted[cell] = sprites.gem(piece.gem);
      else others.push(piece);
    }
    wanted.forEach((sprite, cell) => sprite !== this.shown[cell] && this.repaint(cell, sprite));
    this.shown = wanted;
    return others;
  }

  /**
   * @private
   * @param {number} cell
   * @param {Sprite | null} sprite
   */
  repaint(cell, sprite) {
    if (!this.ground) return;
    const { size, cellPx, borderPx } = this.ground.layout;
    const [x, y] = [borderPx + (cell % size) * cellPx, borderPx + Math.floor(cell / size) * cellPx];
    const { frame } = this.ground;
    if (this.shown[cell]) this.context.drawImage(frame, x, y, cellPx, cellPx, x, y, cellPx, cellPx);
    if (sprite) this.context.drawImage(sprite, x, y);
  }
}
