// A puzzle as its rules set it, and the pieces on its pegs.
#pragma once

#include "common/engine/game.h"
#include "common/games/gears/parts.h"
#include "common/games/gears/speed.h"

enum {
    PALETTE_MAX = 16,
    COMPOUNDS_MAX = 6,
    FAR_AWAY = UINT8_MAX,
};

typedef struct gears_puzzle {
    gear_piece pegs[PEG_COUNT];
    gear_piece palette[PALETTE_MAX]; // Those on the board too.
    uint8_t palette_count;
    uint8_t side;
    uint8_t drive;
    uint8_t target;
    gear_speed drive_speed;
    gear_speed goal;
} gears_puzzle;

// Given rules that are each in range, sets up the empty board. Says what is wrong with them; null on success.
const char *gears_read_puzzle(const game_rules *rules, gears_puzzle *puzzle);
// How many like it, either way up, the palette has that are not on the board.
int32_t gears_left(const gears_puzzle *puzzle, gear_piece piece);
// How many of the palette's pieces are on the board.
int32_t gears_used(const gears_puzzle *puzzle);
// Steps from the target to each peg, around the blocked ones; FAR_AWAY where there is no way.
void gears_distances(const gears_puzzle *puzzle, uint8_t steps[PEG_COUNT]);
