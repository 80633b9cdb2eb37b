// What moderation needs of the store's other files, and they of it. All of it runs inside a transaction.
#pragma once

#include "server/store/jobs.h"

bool players_is_banned(database *db, int64_t player);
// Renames without asking the list of blocked words.
store_status players_set_name(database *db, const char *player_id, const char *name);
// The board's row, or 0 if it has none and is not to be given one.
int64_t boards_row(database *db, const board_key *key, bool create);
// Tells a running server to look again at this player; with an empty id, only at the leaderboards.
void orders_append(database *db, const char *player_id);
// The same after deleting bests or ratings of the player with that row. Returns the order's id.
int64_t orders_append_withdrawal(database *db, const char *player_id, int64_t player);
// Returns the id of the order that tells of it.
int64_t erasing_remove(database *db, int64_t player);
