// Runs that their players have put aside: one a game, kept in the store until they are taken up again.
#pragma once

#include "server/lobby/play/runs.h"

void shelf_on_pause(lobby_request *request);
void shelf_on_resume(lobby_request *request);

// Stores and frees a run that has been put aside, and tells its player. `notes` is optional.
void shelf_put(live_run *live, int64_t request_id, const char *notes);
// For a player with no run: takes up their paused one of that id, with its clock stopped. Null if there is
// none.
live_run *shelf_take(lobby_player *player, const char *run_id);
// The field `paused` of `welcome`.
void shelf_write_field(json_writer *out, const lobby_player *player);
