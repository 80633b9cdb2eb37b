// The frost that is on its way to a board.
#pragma once

#include "client/sdl/games/match3/gems.h"

// Zeroed, it is ready for use.
typedef struct gem_frost {
    gems_set incoming;
    gems_set untimed; // Of those, what lands after the next move.
    int64_t lands_ms[GEMS_MAX];
    int64_t clock_ms; // The run's, as far as it is known that no move came first.
} gem_frost;

void frost_read(gem_frost *frost, const cJSON *state, int size);
// Freezes what is due by `clock_ms`, ahead of the state that will say so.
void frost_land(gem_frost *frost, gems_board *board);
