// Puzzles of 22 clues that singles solve, found by digging out random grids with no limit on the work.
// Changing one changes what seeds deal, and so needs a new rules version.
#pragma once

#include "common/games/sudoku/grid.h"

enum {
    SUDOKU_STOCK_COUNT = 48
};

// Row by row, with '.' for a blank.
extern const char sudoku_stock[SUDOKU_STOCK_COUNT][SUDOKU_CELLS + 1];
