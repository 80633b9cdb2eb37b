// The steps of an erasure that only SQLite needs, or does its own way. See driver.h for the first two.
#pragma once

#include "server/store/sql.h"

void scraps_remove_player(sql *db, int64_t row, const char *player_id, bool cascades);
bool scraps_empty_log(sql *db);
// Writes the whole file anew, if an earlier version may have left erased data in it.
void scraps_clear_inherited(sql *db);
