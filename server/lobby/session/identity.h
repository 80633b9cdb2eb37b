// Who a connection is: new players, returning ones, and their names.
#pragma once

#include "server/lobby/session/client.h"

void identity_on_hello(lobby_request *request);
void identity_on_rename(lobby_request *request);
// Gives the player a name that is stored already, and tells them and their room.
void identity_take_name(lobby_player *player, const char *name, int64_t request_id);
