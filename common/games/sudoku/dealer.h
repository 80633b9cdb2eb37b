// What the ways of dealing share: a seed's draws, a count of the work, and a random full grid. Any change to
// what they draw changes what seeds deal, and so needs a new rules version.
#pragma once

#include "common/engine/random.h"
#include "common/games/sudoku/grid.h"

enum {
    SUDOKU_FILL_STEPS_MAX = 1500,
    // With this many clues, a puzzle can follow the tradition of looking the same upside down.
    SUDOKU_SYMMETRIC_CLUES_MIN = 30,
    SUDOKU_CENTRE = SUDOKU_CELLS / 2,
};

typedef struct sudoku_puzzle {
    sudoku_grid clues;
    sudoku_grid solution;
} sudoku_puzzle;

// What a deal took, for tests and measurements.
typedef struct sudoku_effort {
    uint32_t fill_steps; // For the latest grid.
    uint32_t dig_work;
    uint32_t searches;
    bool from_stock;
} sudoku_effort;

typedef struct sudoku_dealer {
    const game_seed *seed;
    uint32_t draws;
    uint32_t clue_count;
    sudoku_effort effort;
} sudoku_dealer;

static inline uint32_t sudoku_draw(sudoku_dealer *deal, uint32_t bound) {
    return random_draw(deal->seed, 0, &deal->draws, bound);
}

// The numbers below `count`, in a random order.
void sudoku_draw_order(sudoku_dealer *deal, uint8_t *order, uint32_t count);
// Backtracks through the cells in order. False if that takes too long.
bool sudoku_fill(sudoku_dealer *deal, sudoku_grid *grid);
// The first of `digits` from `first` on, going round.
uint8_t sudoku_next_digit(unsigned digits, unsigned first);
