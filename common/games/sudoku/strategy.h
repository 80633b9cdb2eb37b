// How house bots play: by singles, from the board alone.
#pragma once

#include "common/engine/game.h"
#include "common/games/sudoku/grid.h"

// `board` is a dealt puzzle with a blank left. `last_chance` says that one more mistake loses.
void sudoku_choose(const sudoku_grid *board, bot_strength strength, bool last_chance, uint64_t whim,
                   char move[MOVE_TEXT_SIZE]);
