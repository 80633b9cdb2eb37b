// How the house bots play.
#pragma once

#include "common/games/gears/puzzle.h"

void gears_suggest(const gears_puzzle *puzzle, bot_strength strength, uint64_t whim,
                   char move[MOVE_TEXT_SIZE]);
