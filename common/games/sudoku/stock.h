// For rules version 1 alone: puzzles of 22 clues that singles solve, which it deals where digging falls
// short. Its replays depend on every one of them.
#pragma once

#include "common/games/sudoku/dealer.h"

enum {
    SUDOKU_STOCK_COUNT = 48
};

// Row by row, with '.' for a blank.
extern const char sudoku_stock[SUDOKU_STOCK_COUNT][SUDOKU_CELLS + 1];

// Disguises one, and gives it more clues.
void sudoku_take_from_stock(sudoku_dealer *deal, sudoku_puzzle *puzzle);
