// What the view needs of Falling Blocks, beyond its schema.

import schema from '../../../../schema/blocks.json';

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

/** @type {import('../../net/shapes.js').GameShapes} */
export const shapes = {
  schema,
  drawable: {
    kind: (kind) => schema.$defs.kind.enum.includes(kind),
    step: ({ cleared }, { height }) => Math.max(...cleared) < height,
    state: ({ board: { rows } }, { width, height }) => (
      rows.length === height && rows.every((/** @type {string} */ row) => row.length === width)
    ),
  },
};
