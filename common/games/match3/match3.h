// Match-3: see docs/match3-rules.md.
#pragma once

#include "common/engine/game.h"

// Where each rule is in a game_rules.
typedef enum match3_rule {
    MATCH3_GRID_SIZE,
    MATCH3_COLORS,
    MATCH3_MOVES,
    MATCH3_SECONDS,
    MATCH3_TARGET_SCORE,
    MATCH3_LEVEL_POINTS,
    MATCH3_LEVEL_PENALTY,
    MATCH3_BASE_GOAL,
    MATCH3_GEM_POINTS,
    MATCH3_SWAP_MS,
    MATCH3_STEP_MS,
    MATCH3_CHAIN_MAX,
    MATCH3_HEAT_STEP,
    MATCH3_HEAT_MAX,
    MATCH3_FINALE,
    MATCH3_LEAD,
    MATCH3_WARNING_MS,
    MATCH3_RULE_COUNT
} match3_rule;

extern const game_def match3_game;

// The game's `suggest`, for a client that has only a run's rules (each in range) and its public board.
// Returns null, or a static text that says why the board won't do.
const char *match3_suggest(const game_rules *rules, const given_board *board, bot_strength strength,
                           uint64_t whim, char move[MOVE_TEXT_SIZE]);
