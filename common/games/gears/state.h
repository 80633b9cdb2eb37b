// One game of Gear Works.
#pragma once

#include "common/games/gears/puzzle.h"

enum {
    GEARS_MOVES_MAX = 500,
};

typedef struct gears_state {
    gears_puzzle puzzle;
    int64_t ready_ms;
    int64_t deadline_ms; // Negative with no limit.
    int32_t quick_ms;
    int32_t par;
    int32_t level;
    int32_t ply;
    int32_t failed_runs;
    int32_t score;
    uint8_t stars;
    uint8_t over;
    bool running; // The last move was `run`.
} gears_state;
