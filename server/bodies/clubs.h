// Clubs and their seasons, as JSON and as spreadsheets.
#pragma once

#include "common/engine/json_writer.h"
#include "server/bodies/csv.h"
#include "server/store/store.h"

#define CLUB_COLUMNS "name,role,since,playerId"
#define SEASON_TABLE_COLUMNS "rank,name,points,dailyPoints,tournamentPoints,days,dropped,playerId"

// Null for an outsider.
const char *club_role_name(club_role role);
// What a message says of any club: not its invite.
void club_write_summary(json_writer *out, const club_record *club);

// Of STORE_READ_CLUB.
void club_write_page(json_writer *out, const store_job *job);
void club_write_rows(csv *out, const store_job *job);
// Of STORE_READ_SEASON.
void season_write_page(json_writer *out, const store_job *job);
void season_write_rows(csv *out, const store_job *job);
