// Everything that a game of Match-3 remembers between moves.
#pragma once

#include "common/engine/game.h"
#include "common/games/match3/board.h"

enum {
    MATCH3_STEPS_MAX = 30,
    MATCH3_PLIES_MAX = 5000,        // Where the rules set no number of moves.
    MATCH3_BATTLE_PLIES_MAX = 2000, // Its log has the rival's too.
    MATCH3_NO_DEADLINE = -1,
    MATCH3_WARNINGS_MAX = 12,
    MATCH3_COLD = 100, // Heat is a percentage.
};

// The rules, each in no more room than its range needs. 0 means "not set".
typedef struct match3_rules {
    int32_t target_score;
    int32_t level_points;
    int32_t base_goal;
    int32_t lead;
    uint16_t moves;
    uint16_t seconds;
    uint16_t gem_points;
    uint16_t swap_ms; // These two have their defaults filled in.
    uint16_t step_ms;
    uint16_t heat_max;
    uint16_t warning_ms;
    uint8_t heat_step;
    uint8_t chain_max;
    bool finale;
    uint8_t level_penalty_s;
    uint8_t size;
    uint8_t colors;
} match3_rules;

// The cells that frost is coming to, soonest first.
typedef struct match3_warnings {
    int32_t at_ms[MATCH3_WARNINGS_MAX]; // With a time limit only.
    cell_index cells[MATCH3_WARNINGS_MAX];
    uint8_t count;
} match3_warnings;

typedef struct match3_state {
    match3_board board;
    int64_t score;
    int64_t goal; // 0 where the rules set none.
    int64_t ready_ms;
    int64_t deadline_ms;
    game_seed seed;
    int64_t rival_score;
    uint32_t draws[2 + GRID_MAX]; // Each lane's counter.
    match3_rules rules;
    int32_t level;
    match3_warnings warnings;
    int32_t last_points; // Of the last move, as is the next.
    uint8_t last_frost;
    uint8_t longest_chain;
    match3_swap best_swap;
    int32_t best_points;
    uint16_t heat;
    uint16_t ply;
    match3_swap hint;
    bool had_finale; // Its points are in the score, but the board is as it was before.
    uint8_t over;    // An end_reason.
} match3_state;
