// The player's hand: what it has chosen, where it points, and the move that each gesture makes. No DOM.

import { isFree, isLoose, partName, pegAt, pegName, pieceOn } from './board.js';

/** @typedef {import('./board.js').Board} Board */
/** @typedef {{part: import('./board.js').Part, from?: string}} Load From a peg, or else from the palette. */

export class Hand {
  /** @type {Board} */
  board = { rows: [], pieces: [], meshes: [], palette: [] };
  /** The place in the palette of what a tap puts down. */
  chosen = 0;
  cursor = '';

  /** @param {Board} board */
  see(board) {
    if (board.rows.join() !== this.board.rows.join()) {
      this.cursor = board.pieces.find(({ kind }) => kind === 'drive')?.peg ?? 'a1';
    }
    this.board = board;
    if (!this.stock) this.chosen = board.palette.findIndex(({ left }) => left > 0);
  }

  get stock() {
    const stock = this.board.palette[this.chosen];
    return stock?.left ? stock : null;
  }

  /** @param {number} index */
  choose(index) {
    const isLeft = this.board.palette[index]?.left > 0;
    if (isLeft) this.chosen = index;
    return isLeft;
  }

  /** @param {number} way Chooses the next that is left, forwards (1) or backwards (-1). */
  cycle(way) {
    const { length } = this.board.palette;
    return this.board.palette.some((_, step) => (
      this.choose((this.chosen + way * (step + 1) + 2 * length) % length)
    ));
  }

  /** @type {(across: number, down: number) => void} */
  step(across, down) {
    const { x, y } = pegAt(this.cursor);
    if (this.board.rows[y + down]?.[x + across]) this.cursor = pegName(x + across, y + down);
  }

  /** @type {(peg: string) => Load | null} */
  lift(peg) {
    const part = pieceOn(this.board, peg);
    return part && isLoose(part) ? { part, from: peg } : null;
  }

  /** @type {(load: Load, peg: string | null) => string | null} `peg` is null off the board. */
  drop({ part, from }, peg) {
    if (!peg) return from ? `${from}=off` : null;
    if (!isFree(this.board, peg)) return null;
    return from ? `${from}${peg}` : `${peg}=${partName(part)}`;
  }

  /** @param {string} peg */
  place(peg) {
    return this.stock && this.drop({ part: this.stock }, peg);
  }

  /** @param {string} peg */
  take(peg) {
    return this.lift(peg) && `${peg}=off`;
  }

  /** @param {string} peg Fills an empty peg, flips a compound, or takes off any other piece. */
  tap(peg) {
    if (pieceOn(this.board, peg)?.kind === 'compound') return `${peg}=flip`;
    return this.take(peg) ?? this.place(peg);
  }
}
