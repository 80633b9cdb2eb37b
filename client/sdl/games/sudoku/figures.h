// Sudoku's figures, for the HUD and the map.
#pragma once

#include "client/sdl/games/view_kind.h"

size_t sudoku_stats(const cJSON *state, const cJSON *rules, view_stat figures[VIEW_STATS_MAX]);
size_t sudoku_facts(const cJSON *rules, view_stat figures[VIEW_STATS_MAX]);
