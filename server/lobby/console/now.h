// The console's action `now`: how the server is doing. It writes nothing, so it answers while writes fail.
#pragma once

#include "server/lobby/console/console.h"

void now_answer(lobby_request *request);
