// What the moderation commands share: one transaction each, and a table of players.
#pragma once

#include "server/cli/settings.h"
#include "server/store/moderation.h"

// Opens the database and begins the transaction. Null, after a complaint, if it can't.
database *moderating_begin(const settings *chosen, bool writes);
// Commits and closes. False, after a complaint, if the database failed, in which case nothing has changed.
bool moderating_end(const settings *chosen, database *db);
// A player_visitor that prints a row, after the heading if it is the first. `count` points to a size_t.
void moderating_print_player(void *count, const player_file *file);
