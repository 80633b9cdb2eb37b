// The shapes of each game in the catalog. Apart from it, so that the network's code needs no drawing.

import { shapesFor as match3 } from './match3/shapes.js';

/** @type {Record<string, import('./view.js').ShapesFor | undefined>} */
export const SHAPES = {
  match3,
};
