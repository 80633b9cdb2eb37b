// A tournament as those outside the lobby see it.
#pragma once

#include "server/bodies/tournaments.h"
#include "server/lobby/session/host.h"

// False if it is not in memory. The view lasts until the next call to the lobby.
bool lobby_view_tournament(lobby *self, const char *code, tournament_view *view);
