// Players' progress and telemetry. The engine works out both; this keeps them and has them stored.
#pragma once

#include "server/lobby/session/client.h"

// Notes whatever has happened in the player's run since the last call.
void progression_observe(lobby_player *player, game_run *run);
// Hands the store the events noted so far, which otherwise wait a moment for company.
void progression_flush(lobby *self);
