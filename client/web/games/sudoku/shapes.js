// What a Sudoku state and move must be like for the view to draw them.

import { between, count, flag, list, matching, object } from '../../core/shapes.js';

/** @param {RegExp} row */
const nine = (row) => list(matching(row), 9, 9);

const SHAPES = {
  state: object({
    mistakes: count,
    blanks: count,
    parMs: count,
    filled: nine(/^[#+.]{9}$/),
    board: object({ rows: nine(/^[1-9.]{9}$/) }),
  }),
  move: matching(/^[a-i][1-9]=[1-9]$/),
  steps: list(object({ correct: flag, completed: list(matching(/^(row|column|box)$/), 3) }), 1, 1),
};

/** @type {import('../view.js').ShapesFor} */
export const shapesFor = ({ clues, maxMistakes }) => (
  between(0, 80)(clues) && count(maxMistakes) ? SHAPES : null
);
