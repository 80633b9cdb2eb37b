// The shapes of Gear Works' state, and the names of its pegs and pieces.

/**
 * @typedef {import('schema').GearsSpeed} Speed
 * @typedef {import('schema').GearsPiece} Piece
 * @typedef {import('schema').GearsStock} Stock
 * @typedef {import('schema').GearsMesh} Mesh
 * @typedef {import('schema').GearsBoard} Board
 * @typedef {import('schema').GearsState} State
 * @typedef {Omit<Stock, 'left'>} Part
 * @typedef {{x: number, y: number}} Point
 */

const COLUMNS = 'abcdefg';

/** @type {(column: number, row: number) => string} */
export const pegName = (column, row) => `${COLUMNS[column]}${row + 1}`;

/** @type {(peg: string) => Point} Its column and row. */
export const pegAt = (peg) => ({ x: COLUMNS.indexOf(peg[0]), y: Number(peg[1]) - 1 });

/** @type {(a: string, b: string) => boolean} */
export const touches = (a, b) => Math.hypot(pegAt(a).x - pegAt(b).x, pegAt(a).y - pegAt(b).y) === 1;

/** @type {(board: Board, peg: string) => Piece | undefined} */
export const pieceOn = (board, peg) => board.pieces.find((piece) => piece.peg === peg);

/** @type {(board: Board, peg: string) => boolean} */
export const isFree = (board, peg) => board.rows[pegAt(peg).y][pegAt(peg).x] === '.' && !pieceOn(board, peg);

/** @type {(part: Part) => boolean} Whether it is the player's to move. */
export const isLoose = ({ kind }) => kind !== 'drive' && kind !== 'target';

/** @param {Part} part As a move spells it. */
export function partName({ kind, driven, driving }) {
  if (kind === 'belt') return 'belt';
  return kind === 'compound' ? `${driven}:${driving}` : String(driven);
}

/** @type {(board: Board, move: string | undefined) => number} The stock that a move places, or -1. */
export const stockIn = (board, move) => (
  board.palette.findIndex((stock) => partName(stock) === move?.slice(3))
);
