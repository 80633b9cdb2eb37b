// A club's seasons: one at a time, with its table.
#pragma once

#include "client/sdl/records/table.h"

// Starts zeroed.
typedef struct club_season {
    char id[MODEL_ID_SIZE]; // If the club has no such season, its current one is chosen.
    records_table table;
} club_season;

// `club_id` must outlast it.
void season_open(club_season *season, const char *club_id, const char *season_id);
// `club` is the body that lists the seasons.
void season_frame(desktop_app *app, club_season *season, const cJSON *club, ui_rect area);
