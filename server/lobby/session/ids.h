// Reading the id of a player, a run or a club from a request.
#pragma once

#include "server/lobby/session/client.h"

// The field is required. An id that is empty or too long becomes nobody's.
void request_read_id(lobby_request *request, const char *field, char id[ID_SIZE]);
