// Who may have which name. Each answer takes a fixed number of look-ups, however many players there are.
// All of it runs inside a transaction.
#pragma once

#include "server/store/sql.h"

// `player` is a row and `current` its name, or 0 and null for a newcomer. A player who only changes the case
// or form of their name is not refused for what was true of it already.
bool names_is_reserved(sql *db, const char *name, const char *current);
bool names_is_taken(sql *db, const char *name, int64_t player, const char *current);

// Records how a new player's name looks.
void names_index(sql *db, int64_t player, const char *name);
void names_change(sql *db, int64_t player, const char *name);

// Whether what is derived from names and blocked words is missing, or is another ICU's work.
bool names_are_stale(sql *db);
void names_refresh(sql *db);
