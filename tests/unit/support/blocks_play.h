// Falling Blocks, played directly through its table.
#pragma once

#include "common/games/blocks/blocks.h"
#include "common/games/blocks/play.h"

typedef struct blocks_text {
    char text[2048];
} blocks_text;

// Of the newest version.
game_rules blocks_rules(int32_t speed_ms, int32_t lines, int32_t width, int32_t height);
blocks_state blocks_dealt(game_rules rules, uint32_t seed);
// Its public state.
blocks_text blocks_written(const blocks_state *game);
// Plays moves that are parted by spaces, all at one time. Each must be accepted.
void blocks_play(blocks_state *game, const char *moves, int64_t at_ms);
