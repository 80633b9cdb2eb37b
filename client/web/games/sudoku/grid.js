// Sudoku's cells, numbered row by row from 0, and what a state says of them.

/**
 * @typedef {import('schema').SudokuVeiledState & Partial<import('schema').SudokuState>} State
 * @typedef {{cell: number, digit: number}} Entry
 * @typedef {'row' | 'column' | 'box'} House
 */

export const SIDE = 9;
export const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @type {Record<House, (cell: number) => number>} Which house of that kind a cell is in. */
export const HOUSES = {
  row: (cell) => Math.floor(cell / SIDE),
  column: (cell) => cell % SIDE,
  box: (cell) => 3 * Math.floor(cell / (3 * SIDE)) + Math.floor((cell % SIDE) / 3),
};
const { row, column } = HOUSES;

/** @type {(a: number, b: number) => boolean} */
export const shareHouse = (a, b) => Object.values(HOUSES).some((houseOf) => houseOf(a) === houseOf(b));

/** @type {(a: number, b: number) => number} */
export const distance = (a, b) => Math.hypot(row(a) - row(b), column(a) - column(b));

/** @type {(cell: number, across: number, down: number) => number} It wraps round at the edges. */
export const stepFrom = (cell, across, down) => (
  ((row(cell) + down + SIDE) % SIDE) * SIDE + ((column(cell) + across + SIDE) % SIDE)
);

/** @param {number} cell */
export const cellName = (cell) => `${'abcdefghi'[column(cell)]}${row(cell) + 1}`;

/** @param {Entry} entry */
export const formatMove = ({ cell, digit }) => `${cellName(cell)}=${digit}`;

/** @type {(move: string) => Entry} */
export const parseMove = (move) => (
  { cell: (Number(move[1]) - 1) * SIDE + 'abcdefghi'.indexOf(move[0]), digit: Number(move[3]) }
);

/** @type {(state: State | null) => number[]} By cell, with 0 for a blank. */
export const digitsOf = (state) => (
  CELLS.map((cell) => Number(state?.board?.rows[row(cell)][column(cell)]) || 0)
);

/**
 * A veiled state may hold anything.
 * @type {(state: State | null, cell: number) => 'clue' | 'inked' | 'blank'}
 */
export function kindOf(state, cell) {
  const mark = state?.filled?.[row(cell)]?.[column(cell)];
  if (mark === '#') return 'clue';
  return mark === '+' ? 'inked' : 'blank';
}
