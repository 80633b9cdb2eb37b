// What a Falling Blocks state and move must be like for the view to draw them.

import { between, count, flag, list, matching, object, optional } from '../../core/shapes.js';

/**
 * @typedef {[number, number]} Cell Its column and row.
 * @typedef {{kind: string, turn: number, x: number, y: number, cells: Cell[]}} Place
 * @typedef {Place & {shadow: number}} Piece
 * @typedef {Place & {count: number, dropped: number, points: number, cleared: number[]}} Lock
 *
 * @typedef {object} Fields
 * @property {number} lines
 * @property {{rows: string[]}} board
 * @property {Piece | null} piece
 * @property {string[]} next
 * @property {string | null} hold
 * @property {boolean} canHold
 * @property {number | null} fallMs
 * @property {number | null} lockMs
 * @property {Lock | null} lastLock
 *
 * @typedef {import('../view.js').GameState & Fields} State
 */

const WIDTH_MAX = 16;
const HEIGHT_MAX = 40;
const HEADROOM = 8;
const PIECE_CELLS = 4;
const NEXT_COUNT = 5;

/** @type {import('../view.js').ShapesFor} */
export function shapesFor({ width, height, linesTarget }) {
  if (!between(PIECE_CELLS, WIDTH_MAX)(width) || !between(PIECE_CELLS, HEIGHT_MAX)(height)) return null;
  if (!count(linesTarget) || linesTarget === 0) return null;
  const kind = matching(/^[IJLOSTZ]$/);
  const offset = between(-HEADROOM, HEIGHT_MAX);
  const depth = between(0, height + HEADROOM);
  const cells = list(list(offset, 2, 2), PIECE_CELLS, PIECE_CELLS);
  const place = { kind, turn: between(0, 3), x: offset, y: offset, cells };
  const cleared = list(between(0, height - 1), PIECE_CELLS);
  const lock = object({ ...place, count, dropped: depth, points: count, cleared });
  return {
    state: object({
      lines: count,
      board: object({ rows: list(matching(new RegExp(`^[.IJLOSTZ]{${width}}$`)), height, height) }),
      piece: optional(object({ ...place, shadow: depth })),
      next: list(kind, NEXT_COUNT),
      hold: optional(kind),
      canHold: flag,
      fallMs: optional(count),
      lockMs: optional(count),
      lastLock: optional(lock),
    }),
    move: matching(/^(left|right|cw|ccw|down|drop|hold)$/),
    steps: list(lock, 1),
  };
}
