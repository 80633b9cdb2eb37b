// The wait that players earn by leaving duels without a move. It outlasts a connection, but not a restart.
#pragma once

#include "server/lobby/session/client.h"

// That player has left another.
void waits_count(lobby *self, const char *player_id);
// Refuses the request, with the seconds left, unless its player is free to duel.
bool waits_allow(const lobby_request *request);
