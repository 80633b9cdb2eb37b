// Match-3, rules version 1: see docs/match3-rules.md.
#pragma once

#include "common/engine/game.h"

extern const game_def match3_game;
