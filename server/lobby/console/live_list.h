// The console's action `live`: the busiest rooms and tournaments.
#pragma once

#include "server/lobby/console/console.h"

void live_list_answer(lobby_request *request);
