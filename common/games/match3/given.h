// Reads a board that a player gave.
#pragma once

#include "common/games/match3/state.h"

// Returns null for a board that can be played under the rules, or a static text that says why it can't.
const char *match3_read_board(const given_board *given, const match3_rules *rules, match3_board *board);
