// The daily board: one seed a UTC day, and one ranked try at it.
#pragma once

#include "server/lobby/session/client.h"

// For a `play` that solo_wants_day.
void daily_play(const lobby_request *request, const play_request *play);
void daily_on_status(lobby_request *request);
// Whether anyone may still play that day's seed for a result, here or after a restart. False for day 0.
bool daily_is_secret(const lobby *self, int64_t day);
