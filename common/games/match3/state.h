// Everything that a game of Match-3 remembers between moves.
#pragma once

#include "common/engine/game.h"
#include "common/games/match3/board.h"

enum {
    MATCH3_STEPS_MAX = 30,
    MATCH3_PLIES_MAX = 5000, // Where the rules set no number of moves.
    MATCH3_NO_DEADLINE = -1,
};

// The rules, each in no more room than its range needs. 0 means "not set".
typedef struct match3_rules {
    int32_t target_score;
    int32_t level_points;
    int32_t base_goal;
    uint16_t moves;
    uint16_t seconds;
    uint16_t gem_points;
    uint8_t level_penalty_s;
    uint8_t size;
    uint8_t colors;
} match3_rules;

typedef struct match3_state {
    match3_board board;
    int64_t score;
    int64_t goal; // 0 where the rules set none.
    int64_t ready_ms;
    int64_t deadline_ms;
    game_seed seed;
    uint32_t draws[1 + GRID_MAX]; // Each lane's counter.
    match3_rules rules;
    int32_t level;
    uint16_t ply;
    match3_swap hint;
    uint8_t over; // An end_reason.
} match3_state;
