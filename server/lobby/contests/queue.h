// Quick race: pairs those who wait by rating, less strictly the longer they have waited.
#pragma once

#include "server/lobby/session/client.h"

void queue_on_request(lobby_request *request);
// Harmless for a player who is not in the queue.
void queue_leave(lobby_player *player);
