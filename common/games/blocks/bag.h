// The order of the pieces: all seven, shuffled, again and again.
#pragma once

#include "common/engine/random.h"
#include "common/games/blocks/piece.h"

// The piece that comes after `index` others.
blocks_kind blocks_bag_piece(const game_seed *seed, uint32_t index);
