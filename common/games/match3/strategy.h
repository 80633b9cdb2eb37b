// How bots choose. A strategy is given the board and the rules, so it has no way to see the seed.
#pragma once

#include "common/games/match3/state.h"

// For a full board with no line and a legal move. `whim` settles the choice among equally good moves.
match3_swap match3_choose(const match3_board *board, const match3_rules *rules, bot_strength strength,
                          uint64_t whim);
