// What keys and time do to a live game.
#pragma once

#include "common/games/blocks/state.h"

typedef enum blocks_key {
    BLOCKS_LEFT,
    BLOCKS_RIGHT,
    BLOCKS_CW,
    BLOCKS_CCW,
    BLOCKS_DOWN,
    BLOCKS_DROP,
    BLOCKS_HOLD,
    BLOCKS_KEY_COUNT
} blocks_key;

// Its move's text.
const char *blocks_key_name(blocks_key key);
// BLOCKS_KEY_COUNT for text that is no move.
blocks_key blocks_key_named(const char *text);

void blocks_deal(blocks_state *game, const game_seed *seed);
// Every key counts as a move. Returns whether it did anything else.
bool blocks_press(blocks_state *game, blocks_key key, int64_t at_ms);
// When the piece next falls or locks, or a sprint's time runs out; 0 if never.
int64_t blocks_change_ms(const blocks_state *game);
void blocks_advance(blocks_state *game, int64_t clock_ms);
