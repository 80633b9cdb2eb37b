// Live leaderboards, as topics.
#pragma once

#include "server/lobby/session/context.h"

void feeds_result_stored(lobby *self, const store_result *stored);
