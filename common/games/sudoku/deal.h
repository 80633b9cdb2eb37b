// Makes a seed's puzzle, with limited work whatever the seed.
#pragma once

#include "common/games/sudoku/dealer.h"
#include "common/games/sudoku/logic.h"

enum {
    SUDOKU_DIG_WORK_MAX = 9000, // Blanks looked at.
    SUDOKU_HARD_CLUES_MAX = 36, // With more, few puzzles need anything but singles.
    // Searches are independent, and most succeed, so of 2^128 seeds none is expected to need this many.
    SUDOKU_SEARCHES_MAX = 200,
};

// The puzzle has exactly `clue_count` clues, from SUDOKU_CLUES_MIN to 80. That grade's techniques solve it,
// and no lower grade's do; above singles it may have at most SUDOKU_HARD_CLUES_MAX clues. SUDOKU_NO_GRADE is
// the deal of rules version 1, which singles solve.
sudoku_effort sudoku_deal(const game_seed *seed, uint32_t clue_count, sudoku_grade grade,
                          sudoku_puzzle *puzzle);
