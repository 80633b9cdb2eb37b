// What the view needs of Falling Blocks, beyond its schema.

import schema from '../../../../schema/blocks.json';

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
