// Which rows of a leaderboard to show. `top` and `around` are pages of it, as the server sends them.
#pragma once

#include <cJSON.h>
#include <stdbool.h>

enum {
    ROWS_AROUND = 5,
    ROWS_MAX = 32,
};

// Whether the top of a board already holds a player's neighbours.
bool rows_cover(const cJSON *top, const char *player_id);
// Joins the top to the rows around a player, if any, with null where rows are left out. Returns how many.
int rows_join(const cJSON *top, const cJSON *around, const cJSON *rows[ROWS_MAX]);
