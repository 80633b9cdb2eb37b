// Finding a leaderboard's rows in the pages of it that the server has sent. Rows are counted from 0.
#pragma once

#include <cJSON.h>
#include <stdbool.h>

enum {
    ROWS_A_PAGE = 100
};

// Null if the page does not hold that row.
const cJSON *rows_at(const cJSON *page, int index);
// A player's row, or -1.
int rows_find(const cJSON *page, const char *player_id);
// Where a page begins that has the rows from `first` to `last` in its middle.
int rows_page_offset(int first, int last);
