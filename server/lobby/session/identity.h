// Who a connection is: new players, returning ones, and their names.
#pragma once

#include "server/lobby/session/client.h"

// Gives the player a name that is stored already, and tells whom it concerns.
void identity_take_name(lobby_player *player, const char *name, int64_t request_id);
