// A board of the screen's game, of scores or ratings: it scrolls from its top to its end, with the
// player's own row always in sight. Scores are live.
#pragma once

#include "client/sdl/records/parts.h"

// The texts must outlast the table.
typedef struct table_source {
    const char *mode; // Null for the ratings ladder.
    const char *period;
    const char *board;
    int level;         // 0 outside a campaign.
    int rules_version; // 0 for the current one.
} table_source;

// Starts zeroed.
typedef struct records_table {
    table_source source;
    records_fetch top;
    records_fetch own;   // The player's row, if the top lacks it.
    records_fetch lower; // The rows about those in sight, below the top.
    bool lower_is_stale;
    int64_t lower_due_ms;
    bool is_due;
    int64_t asked_ms;
    ui_scroll scroll;
} records_table;

void table_open(records_table *table, table_source source);
void table_close(desktop_app *app, records_table *table);
// Returns whether the message brought the board's top.
bool table_message(desktop_app *app, records_table *table, const char *type, const cJSON *message);
// The newest of the rules versions that its top names; 0 until that has come.
int table_current_version(const records_table *table);
void table_frame(desktop_app *app, records_table *table, ui_rect area);
