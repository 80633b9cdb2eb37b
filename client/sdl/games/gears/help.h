// How to play Gear Works, and its figures for the HUD and the map.
#pragma once

#include "client/sdl/games/view_kind.h"

enum {
    GEARS_HELP_COUNT = 3
};

extern const help_topic gears_help[GEARS_HELP_COUNT];

size_t gears_stats(const cJSON *state, const cJSON *rules, view_stat stats[VIEW_STATS_MAX]);
size_t gears_facts(const cJSON *rules, view_stat facts[VIEW_STATS_MAX]);
