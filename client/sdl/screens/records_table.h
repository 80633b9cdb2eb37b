// A board of the screen's game, of scores or ratings: its top, and the rows around the player. Scores are
// live.
#pragma once

#include "client/sdl/screens/records_parts.h"

// The texts must outlast the table.
typedef struct table_source {
    const char *mode; // Null for the ratings ladder.
    const char *period;
    const char *board;
    int level; // 0 outside a campaign.
} table_source;

// Starts zeroed.
typedef struct records_table {
    table_source source;
    records_fetch top;
    records_fetch around;
    bool is_due;
    int64_t asked_ms;
    ui_scroll scroll;
} records_table;

void table_open(records_table *table, table_source source);
void table_close(desktop_app *app, records_table *table);
// Returns whether the message brought the board's top.
bool table_message(desktop_app *app, records_table *table, const char *type, const cJSON *message);
// Sets `next` when a row's link is used.
void table_frame(desktop_app *app, records_table *table, ui_rect area, app_place *next);
