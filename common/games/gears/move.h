// Playing a move, and scoring a win.
#pragma once

#include "common/games/gears/state.h"

error_code gears_move(gears_state *game, const char *text, int64_t at_ms, json_writer *effects);
// Why gears_move refuses that text.
error_code gears_explain(const gears_state *game, const char *text);
