// The game that an arena's watchers are shown.
#pragma once

#include "server/lobby/contests/arena/state.h"

// Turns to the highest pair's, unless the one that is shown is to stay. The table must be in order.
void feature_review(arena_state *arena);
void feature_welcome(const arena_state *arena, lobby_client *watcher);
