// Falling Blocks. Its state is a blocks_state.
#pragma once

#include "common/engine/game.h"

extern const game_def blocks_game;
