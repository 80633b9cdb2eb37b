// The techniques beyond singles. Given what fits each cell (nothing, if it is filled), each adds to `struck`
// the digits that it rules out, and returns whether any of those still fitted.
#pragma once

#include "common/games/sudoku/grid.h"

// Where a line crosses a box: a digit that one of them has only there can't be elsewhere in the other.
bool sudoku_strike_crossings(const sudoku_digits fits[SUDOKU_CELLS], sudoku_digits struck[SUDOKU_CELLS]);
// Two cells of a house that only two digits fit keep those from its other cells; and two digits that fit only
// two of its cells keep other digits from those.
bool sudoku_strike_pairs(const sudoku_digits fits[SUDOKU_CELLS], sudoku_digits struck[SUDOKU_CELLS]);
