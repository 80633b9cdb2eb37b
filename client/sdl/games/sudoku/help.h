#pragma once

#include "client/sdl/games/view_kind.h"

enum {
    SUDOKU_HELP_TOPICS = 2
};

extern const help_topic sudoku_help[SUDOKU_HELP_TOPICS];
