// What the view needs of Gear Works, beyond its schema.

import schema from '../../../../schema/gears.json';

/** @param {{layout: string}} rules */
const sideOf = ({ layout }) => layout.split('/').length;

/** @type {import('../../net/shapes.js').GameShapes} */
export const shapes = {
  schema,
  drawable: {
    turn: ({ steps }) => steps.length === 1,
    peg: ([column, row], rules) => Math.max('abcdefg'.indexOf(column) + 1, Number(row)) <= sideOf(rules),
    speed: ([over, under]) => over !== 0 && under > 0,
    piece: ({ kind }) => schema.$defs.piece.properties.kind.enum.includes(kind),
    stock: ({ kind }) => schema.$defs.stock.properties.kind.enum.includes(kind),
    board: ({ rows }, rules) => [rows, ...rows].every(({ length }) => length === sideOf(rules)),
  },
};
