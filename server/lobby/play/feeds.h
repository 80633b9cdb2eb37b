// Live leaderboards, as topics.
#pragma once

#include "server/lobby/session/context.h"

void feeds_board_changed(lobby *self, const board_key *board);
