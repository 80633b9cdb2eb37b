// Match-3: see docs/match3-rules.md.
#pragma once

#include "common/engine/game.h"
#include "common/games/match3/rule.h"

extern const game_def match3_game;

// The game's `suggest`, for a client that has only a run's rules (each in range) and its public board.
// Returns null, or a static text that says why the board won't do.
const char *match3_suggest(const game_rules *rules, const given_board *board, bot_strength strength,
                           uint64_t whim, char move[MOVE_TEXT_SIZE]);
