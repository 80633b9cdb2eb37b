// A season's table, from its members' scores. A day or a tournament gives a member 1 point for playing, and 1
// for each member with a lower score. A zeroed tally is empty.
#pragma once

#include "server/store/clubs.h"

typedef struct season_tally {
    struct season_result *results;
    size_t count;
    size_t capacity;
} season_tally;

// `member` is an index of the table. `contest` is a day or a tournament's number, and has one score for each.
void season_tally_add(season_tally *tally, size_t member, int64_t contest, int64_t score);
// Each adds the tally's points to the table, and empties it. Of days, a member's best `counted` do count.
void season_table_add_days(season_entry *table, season_tally *days, int64_t counted);
void season_table_add_tournaments(season_entry *table, season_tally *tournaments);
// Sorts the table and sets its ranks. Equal points share one, and go by name.
void season_table_rank(season_entry *table, size_t count);
