// The shapes of each game in the catalog. Apart from it, so that the network's code needs no drawing.

import { shapesFor as blocks } from './blocks/shapes.js';
import { shapesFor as gears } from './gears/shapes.js';
import { shapesFor as match3 } from './match3/shapes.js';
import { shapesFor as sudoku } from './sudoku/shapes.js';

/** @type {Record<string, import('./view.js').ShapesFor | undefined>} */
export const SHAPES = {
  match3,
  sudoku,
  blocks,
  gears,
};
