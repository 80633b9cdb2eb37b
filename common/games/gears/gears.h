// Gear Works: build a train of gears that turns the target as required. docs/gears.md has the rules.
#pragma once

#include "common/engine/game.h"
#include "common/games/gears/rules.h"

extern const game_def gears_game;
