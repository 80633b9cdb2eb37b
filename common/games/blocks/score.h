// Points and stars.
#pragma once

#include "common/games/blocks/state.h"

// A sprint that is won scores BLOCKS_SPRINT_BASE less its time, so that boards order it like any score. Until
// then it scores its lines, which the time limit keeps below any win.
enum {
    BLOCKS_SPRINT_BASE = 3600000,
    BLOCKS_SPRINT_MAX_MS = 59 * 60 * 1000,
};

// The time that a sprint's score stands for; negative for one that was not finished.
int64_t blocks_sprint_time_ms(int64_t score);
// For a piece that locks and clears that many rows.
int32_t blocks_lock_points(int rows);
// For a game that has just been won: more for less time, and for less left in the well.
int32_t blocks_win_points(const blocks_state *game);
int32_t blocks_stars(const blocks_state *game);
