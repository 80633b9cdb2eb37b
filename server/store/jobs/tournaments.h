// What the jobs about tournaments share, and what they offer to other jobs.
#pragma once

#include "server/store/jobs/jobs.h"

// A tournament's `listed_ms` until it is finished.
#define LISTED_UNFINISHED INT64_MAX

// tournaments/reading.c

// False if there is no such row, or this build doesn't have its mode.
bool tournaments_read_record(database *db, int64_t tournament, tournament_record *record);
// Those who are in the table of that record, in order and with their ranks.
void tournaments_read_table(database *db, int64_t tournament, tournament_table *table);
void tournaments_load(database *db, tournament_tables *tables);
// The club's latest, on the heap. Returns how many.
size_t tournaments_of_club(database *db, const char *club_id, tournament_listed **listed);
// The latest first, in the report's memory.
profile_podium *tournaments_podiums(database *db, store_report *report, int64_t player);

// tournaments/ranks.c

// Stores the ranks and the podium of a finished tournament.
void tournaments_settle(database *db, int64_t tournament);
// After a ban, or its lifting: others move up or down in the player's latest tournaments.
void tournaments_follow_ban(database *db, int64_t player);
// The player goes by their own name in every table.
void tournaments_forget_aliases(database *db, int64_t player);
// Before an erasure.
void tournaments_forget_player(database *db, int64_t player);
