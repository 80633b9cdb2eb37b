// Finds a puzzle of an exact grade and number of clues.
#pragma once

#include "common/games/sudoku/dealer.h"
#include "common/games/sudoku/logic.h"

// One search, from a new grid. False if it runs out of steps first.
bool sudoku_search(sudoku_dealer *deal, sudoku_grade grade, sudoku_puzzle *puzzle);
