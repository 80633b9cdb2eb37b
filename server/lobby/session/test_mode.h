// With --test-mode, seeds are repeatable, and a client may move the clock and the date.
#pragma once

#include "server/lobby/session/client.h"

// A seed that nobody can foresee; or in test mode, the next of a fixed sequence.
game_seed lobby_next_seed(lobby *self);
