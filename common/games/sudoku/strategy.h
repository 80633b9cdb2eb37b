// How house bots play: by the easiest techniques that give a digit, from the board alone.
#pragma once

#include "common/games/sudoku/state.h"

void sudoku_choose(const sudoku_state *game, bot_strength strength, uint64_t whim, char move[MOVE_TEXT_SIZE]);
