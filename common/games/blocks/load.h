// Takes up a game from its public state, for a client that predicts it.
#pragma once

#include "common/games/blocks/state.h"

// `game` has its rules and nothing else. False for text that no game of those rules could have written.
bool blocks_load(blocks_state *game, const char *json);
