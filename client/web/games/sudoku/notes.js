// What the player has noted in each cell: pencil marks, and digits that proved wrong. As text, which the
// desktop reads too, each of the two is three hex digits a cell, with bit 0 for the digit 1.

import { CELLS, DIGITS, shareHouse } from './grid.js';

const WRITTEN = /^(?:(?:[01][0-9a-f]{2}){81}){1,2}$/;

/** @param {number} digit */
const bitOf = (digit) => 1 << (digit - 1);

/** @param {number} mask */
const digitsIn = (mask) => DIGITS.filter((digit) => mask & bitOf(digit));

export class Notes {
  /** @param {import('../view.js').ViewHost['notes']} [keeper] */
  constructor(keeper) {
    const text = keeper?.recall() ?? '';
    const masks = (WRITTEN.test(text) && text.match(/.../g)?.map((group) => parseInt(group, 16))) || [];
    /** @private */
    this.keeper = keeper;
    /** @private */
    this.marks = CELLS.map((cell) => masks[cell] ?? 0);
    /** @private */
    this.wrong = CELLS.map((cell) => masks[CELLS.length + cell] ?? 0);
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
    this.marks[cell] ^= bitOf(digit);
    this.save();
  }

  /** @param {number} cell */
  erase(cell) {
    this.marks[cell] = 0;
    this.save();
  }

  /** @param {import('./grid.js').Entry} entry */
  ruleOut({ cell, digit }) {
    this.wrong[cell] |= bitOf(digit);
    this.marks[cell] &= ~bitOf(digit);
    this.save();
  }

  /** @param {import('./grid.js').Entry} entry A digit that is now on the board. */
  place({ cell, digit }) {
    this.marks = this.marks.map((mask, other) => (shareHouse(cell, other) ? mask & ~bitOf(digit) : mask));
    this.wrong[cell] = 0;
    this.erase(cell);
  }

  /** @param {number[]} digits The board, which may have gained digits while the player was away. */
  catchUp(digits) {
    for (const cell of CELLS) {
      if (digits[cell] && (this.marks[cell] || this.wrong[cell])) this.place({ cell, digit: digits[cell] });
    }
  }

  /** @private */
  save() {
    const masks = [...this.marks, ...this.wrong];
    this.keeper?.keep(masks.map((mask) => mask.toString(16).padStart(3, '0')).join(''));
  }
}
