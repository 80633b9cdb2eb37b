// A whole move: the swap, its cascade, a shuffle if one is needed, and what follows for the clock.
#pragma once

#include "common/games/match3/state.h"

// As game_def.move.
error_code match3_move(match3_state *game, const char *text, int64_t at_ms, json_writer *effects);
