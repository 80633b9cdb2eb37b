// Where gems come from. Nothing else in the game reads the seed.
#pragma once

#include "common/games/match3/state.h"

// Deals the level's plain board from fresh counters, and finds its hint.
void match3_deal(match3_state *game);
// Gives every gem a new colour, so that there is no line and there is a legal move, and finds the hint.
void match3_shuffle(match3_state *game);
// Fills the empty cells `holes`, which are at the tops of their columns.
void match3_refill(match3_state *game, cell_set holes);
// For a board with no line. Returns whether it has a legal move.
bool match3_find_hint(match3_state *game);
// One of `cells`, which is not empty.
cell_index match3_draw_frost_cell(match3_state *game, cell_set cells);
