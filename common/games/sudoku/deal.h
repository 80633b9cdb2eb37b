// Makes a seed's puzzle. It runs on the server's event loop, so its work is limited, whatever the seed.
#pragma once

#include "common/engine/random.h"
#include "common/games/sudoku/grid.h"

enum {
    SUDOKU_FILL_STEPS_MAX = 1500,
    SUDOKU_DIG_WORK_MAX = 9000, // Blanks looked at.
};

typedef struct sudoku_puzzle {
    sudoku_grid clues;
    sudoku_grid solution;
} sudoku_puzzle;

// What a deal took, for tests and measurements.
typedef struct sudoku_effort {
    uint32_t fill_steps;
    uint32_t dig_work;
    bool from_stock;
} sudoku_effort;

// The puzzle has exactly `clue_count` clues, from SUDOKU_CLUES_MIN to 80, and singles solve it.
sudoku_effort sudoku_deal(const game_seed *seed, uint32_t clue_count, sudoku_puzzle *puzzle);
