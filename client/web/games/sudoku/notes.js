// What the player has noted in each cell: pencil marks, and digits that proved wrong. The server knows
// nothing of these, so the tab keeps them over a reload.

import { between, list } from '../../core/shapes.js';
import { CELLS, DIGITS, shareHouse } from './grid.js';

const KEY = 'gemrace.sudoku';
const areMasks = list(between(0, 0x3ff), CELLS.length, CELLS.length);

/** @param {number} mask */
const digitsIn = (mask) => DIGITS.filter((digit) => mask & (1 << digit));

export class Notes {
  /**
   * @param {string} puzzle
   * @param {(() => Pick<Storage, 'getItem' | 'setItem'>) | null} storage It may throw. Null keeps nothing.
   */
  constructor(puzzle, storage) {
    this.puzzle = puzzle;
    /** @private */
    this.storage = storage;
    /** @private */
    this.marks = CELLS.map(() => 0);
    /** @private */
    this.wrong = CELLS.map(() => 0);
  }

  /** @param {number} cell */
  marksAt(cell) {
    return digitsIn(this.marks[cell]);
  }

  /** @param {number} cell */
  wrongAt(cell) {
    return digitsIn(this.wrong[cell]);
  }

  /** @param {import('./grid.js').Entry} entry */
  toggle({ cell, digit }) {
    this.marks[cell] ^= 1 << digit;
    this.save();
  }

  /** @param {number} cell */
  erase(cell) {
    this.marks[cell] = 0;
    this.save();
  }

  /** @param {import('./grid.js').Entry} entry */
  ruleOut({ cell, digit }) {
    this.wrong[cell] |= 1 << digit;
    this.marks[cell] &= ~(1 << digit);
    this.save();
  }

  /** @param {import('./grid.js').Entry} entry A digit that is now on the board. */
  place({ cell, digit }) {
    this.marks = this.marks.map((mask, other) => (shareHouse(cell, other) ? mask & ~(1 << digit) : mask));
    this.wrong[cell] = 0;
    this.erase(cell);
  }

  /** @param {number[]} digits The board, which may have gained digits while the player was away. */
  catchUp(digits) {
    for (const cell of CELLS) {
      if (digits[cell] && (this.marks[cell] || this.wrong[cell])) this.place({ cell, digit: digits[cell] });
    }
  }

  /** Takes up what was kept, if that was for this puzzle. */
  restore() {
    try {
      const { puzzle, marks, wrong } = JSON.parse(this.storage?.().getItem(KEY) ?? '{}');
      if (puzzle === this.puzzle && areMasks(marks) && areMasks(wrong)) Object.assign(this, { marks, wrong });
    } catch {
      // Storage is blocked or damaged: the page starts clean.
    }
  }

  save() {
    const { puzzle, marks, wrong } = this;
    try {
      this.storage?.().setItem(KEY, JSON.stringify({ puzzle, marks, wrong }));
    } catch {
      // The notes then last until a reload.
    }
  }
}
