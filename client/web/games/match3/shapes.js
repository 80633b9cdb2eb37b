// What a Match-3 state and move must be like for the view to draw them.

import { all, between, count, list, matching, object, optional, table, word } from '../../core/shapes.js';
import { parseCell } from './board.js';

const GRID_MAX = 8;
const STEPS_MAX = 100;

/**
 * Whether each column gets as many gems as it loses.
 * @param {import('./board.js').Step} step
 */
function refills({ cleared, made, spawned }) {
  const lost = [...new Set(cleared)].filter((name) => !made[name]).map(parseCell);
  return spawned.every((gems, index) => gems.length === lost.filter(({ column }) => column === index).length);
}

/** @type {import('../view.js').ShapesFor} */
export function shapesFor({ gridSize: size }) {
  if (!between(2, GRID_MAX)(size)) return null;
  const place = `[${'abcdefgh'.slice(0, size)}][1-${size}]`;
  const cell = matching(new RegExp(`^${place}$`));
  const move = matching(new RegExp(`^${place}${place}$`));
  const kinds = table(cell, word);
  const rows = list(matching(new RegExp(`^[RGBYPO*]{${size}}$`)), size, size);
  const step = object({
    points: count,
    cleared: list(cell, size * size, 1),
    fired: kinds,
    made: kinds,
    spawned: list(matching(/^[RGBYPO]*$/), size, size),
  });
  return {
    state: object({ board: object({ rows, specials: kinds }), hint: optional(move) }),
    move,
    steps: list(all(step, refills), STEPS_MAX),
  };
}
