// The shapes of Gear Works' state, and the names of its pegs and pieces.

/**
 * @typedef {[number, number]} Speed Turns a minute, as a fraction. Clockwise is positive.
 * @typedef {{kind: string, driven: number, driving: number}} Part
 * @typedef {Part & {peg: string, powered: boolean, speed?: Speed}} Piece
 * @typedef {Part & {left: number}} Stock
 * @typedef {{from: string, to: string, kind: string, binds: boolean}} Mesh
 * @typedef {{rows: string[], pieces: Piece[], meshes: Mesh[], palette: Stock[]}} Board
 *
 * @typedef {object} Progress What even a rival may see.
 * @property {Speed} driveSpeed
 * @property {Speed} targetSpeed
 * @property {number} used
 * @property {number} reach
 * @property {number} failedRuns
 * @property {string | null} verdict
 *
 * @typedef {import('../view.js').GameState & Progress & {board: Board}} State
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
