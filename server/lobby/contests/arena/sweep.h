// Finding a rival, or else a warm-up, for everyone in an arena who is free.
#pragma once

#include "server/lobby/contests/arena/state.h"

// The table must be in order.
void sweep_pair_all(arena_state *arena);
