// A request that waits for a time or for a deal. Its connection is held meanwhile, so that later requests
// keep their turn. If the connection goes, the request is dropped.
#pragma once

#include "server/lobby/session/player.h"

// Is given the run with its state dealt, if it can be. The request may be refused by now for any reason.
typedef void dealt_handler(lobby_request *request, const game_run *planned);

// Hands the request to `handle` again after that long.
void put_off_for(const lobby_request *request, int64_t wait_ms, void (*handle)(lobby_request *request));
// Refuses the request if its sender has spent their share of dealing.
void put_off_to_deal(const lobby_request *request, const game_run *planned, dealt_handler *handle);
