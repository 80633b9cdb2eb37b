#include "common/games/blocks/bag.h"

// Each bag has a lane to itself, so nothing need be remembered between pieces.
blocks_kind blocks_bag_piece(const game_seed *seed, uint32_t index) {
    blocks_kind bag[BLOCKS_KINDS] = {BLOCKS_I, BLOCKS_J, BLOCKS_L, BLOCKS_O, BLOCKS_S, BLOCKS_T, BLOCKS_Z};
    blocks_kind drawn = BLOCKS_NONE;
    uint32_t counter = 0;
    for (uint32_t taken = 0; taken <= index % BLOCKS_KINDS; taken++) {
        uint32_t pick = taken + random_draw(seed, index / BLOCKS_KINDS, &counter, BLOCKS_KINDS - taken);
        drawn = bag[pick];
        bag[pick] = bag[taken];
    }
    return drawn;
}
