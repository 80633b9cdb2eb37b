// What the screens around the game tell of it.
#pragma once

#include "client/sdl/games/view_kind.h"

enum {
    BLOCKS_HELP_TOPICS = 2
};

extern const help_topic blocks_help[BLOCKS_HELP_TOPICS];

size_t blocks_stats(const cJSON *state, const cJSON *rules, view_stat stats[VIEW_STATS_MAX]);
size_t blocks_facts(const cJSON *rules, view_stat facts[VIEW_STATS_MAX]);
