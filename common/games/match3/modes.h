// The ways to play Match-3, and the short games that teach them.
#pragma once

#include "common/engine/game.h"

enum {
    MATCH3_MODE_COUNT = 6,
    MATCH3_LESSON_COUNT = 2,
};

extern const game_mode match3_modes[MATCH3_MODE_COUNT];
extern const game_tutorial match3_tutorial;
extern const game_tutorial match3_lessons[MATCH3_LESSON_COUNT];
