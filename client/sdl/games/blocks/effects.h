// The passing lights in the well. Each is a function of `share`: how far through it is, from 0 to 1.
#pragma once

#include "client/sdl/games/blocks/tiles.h"
#include "common/games/blocks/state.h"

// How far above its new place a row still is.
float blocks_row_lift(int row, blocks_row_set cleared, float share);
// The trail of a drop, and the flash of the piece or of the rows that it cleared.
void blocks_draw_landing(blocks_grid grid, const blocks_lock *lock, int width, float share);
void blocks_draw_sparks(blocks_grid grid, blocks_row_set cleared, int width, float share);
void blocks_draw_fireworks(blocks_grid grid, const blocks_well *well, float share);
