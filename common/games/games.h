// The games on offer.
#pragma once

#include "common/engine/game.h"

// The first is the default.
extern const game_def *const games[];
extern const size_t game_count;

// A null `id` gives the default. Both return null for an unknown one.
const game_def *games_find(const char *id);
const game_mode *games_find_mode(const game_def *game, const char *id);
