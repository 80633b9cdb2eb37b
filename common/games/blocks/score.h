// Points and stars.
#pragma once

#include "common/games/blocks/state.h"

// For a piece that locks and clears that many rows.
int32_t blocks_lock_points(int rows);
// For a game that has just been won: more for less time, and for less left in the well.
int32_t blocks_win_points(const blocks_state *game);
int32_t blocks_stars(const blocks_state *game);
