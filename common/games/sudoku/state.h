#pragma once

#include "common/engine/game.h"
#include "common/games/sudoku/deal.h"

enum {
    SUDOKU_NO_DEADLINE = -1
};

typedef struct sudoku_state {
    int64_t ready_ms; // The time of the last move.
    int64_t deadline_ms;
    int32_t score;
    int32_t level;
    int32_t clue_count;
    sudoku_grade grade; // None under rules version 1.
    int32_t max_mistakes;
    int32_t mistakes;
    int32_t placed;
    end_reason over;
    sudoku_puzzle puzzle; // Its solution is secret.
    sudoku_grid board;    // The clues, and the digits placed.
} sudoku_state;

static inline int32_t sudoku_blanks_left(const sudoku_state *game) {
    return SUDOKU_CELLS - game->clue_count - game->placed;
}

static inline int32_t sudoku_ply(const sudoku_state *game) {
    return game->placed + game->mistakes;
}
