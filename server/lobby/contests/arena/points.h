// What a game of an arena is worth.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct arena_side {
    int32_t place;
    bool has_moved;
    bool forfeits;
    int32_t streak; // Before the game.
} arena_side;

typedef struct arena_reward {
    int32_t points;
    int32_t streak;
    bool is_win;
} arena_reward;

arena_reward points_earned(arena_side mine, arena_side theirs);
