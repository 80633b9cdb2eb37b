// What the view needs of Sudoku, beyond its schema.

import schema from '../../../../schema/sudoku.json';

/** @type {import('../../net/shapes.js').GameShapes} */
export const shapes = {
  schema,
  drawable: {
    turn: ({ steps }) => steps.length === 1,
    house: (house) => schema.$defs.house.enum.includes(house),
  },
};
