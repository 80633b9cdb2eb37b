// The two tables of the screen's game: its scores, which are live, and its ladder.
#pragma once

#include "client/sdl/records/table.h"

extern const table_kind scores_table, ladder_table;

// Closes either, and asks for no more news.
void boards_close(desktop_app *app, records_table *table);
// The newest of the rules versions that a page of scores names; 0 with none.
int boards_newest_version(const cJSON *page);
