// Runs that their players have put aside: one a game, kept in the store until they are taken up again.
#pragma once

#include "server/lobby/session/player.h"

// Stores a run that has been put aside, and tells its player. `notes` is optional.
void shelf_put(lobby_player *player, const game_run *run, int64_t request_id, const char *notes);
// The player's paused run of that game, or with a null game of that id. Null if there is none.
const store_paused *shelf_find(const lobby_player *player, const game_def *game, const char *run_id);
// The player has taken it up.
void shelf_clear(lobby_player *player, const game_def *game);
// The field `paused` of `welcome`.
void shelf_write_field(json_writer *out, const lobby_player *player);
