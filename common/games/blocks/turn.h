// Turning a piece, and the kicks that find it room, under each version of the rules.
#pragma once

#include "common/games/blocks/state.h"

// Turns the piece in the game's well: clockwise if `way` is 1, and the other way if -1. False, changing
// nothing, if there is no room.
bool blocks_turn(const blocks_state *game, blocks_piece *piece, int way);
