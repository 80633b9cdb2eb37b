// Players who are taken out of the game: by an operator's command, or at their own wish.
#pragma once

#include "server/lobby/session/client.h"

void orders_on_erase(lobby_request *request);
