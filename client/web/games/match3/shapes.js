// What the view needs of Match-3, beyond its schema.

import schema from '../../../../schema/match3.json';
import { parseCell } from './board.js';

/** @type {(name: string, size: number) => boolean} */
const isOnBoard = (name, size) => Math.max(...Object.values(parseCell(name))) < size;

/**
 * Whether each column gets as many gems as it loses.
 * @param {import('./board.js').Step} step
 */
function refills({ cleared, made, spawned }) {
  const lost = [...new Set(cleared)].filter((name) => !made[name]).map(parseCell);
  return spawned.every((gems, index) => gems.length === lost.filter(({ column }) => column === index).length);
}

/** @type {import('../../net/shapes.js').GameShapes} */
export const shapes = {
  schema,
  drawable: {
    cell: (name, { gridSize }) => isOnBoard(name, gridSize),
    move: (move, { gridSize }) => isOnBoard(move.slice(0, 2), gridSize) && isOnBoard(move.slice(2), gridSize),
    board: ({ rows }, { gridSize }) => [rows, ...rows].every(({ length }) => length === gridSize),
    step: (step, { gridSize }) => step.spawned.length === gridSize && refills(step),
  },
};
