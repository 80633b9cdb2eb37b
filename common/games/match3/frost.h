// Frost: what a swap sends, the warnings that it brings, and their landing.
#pragma once

#include "common/games/match3/step.h"

enum {
    MATCH3_FROST_MAX = 4 // From one swap, which makes at most two specials.
};

// What a swap's first step is worth in frost.
unsigned match3_frost_of(const match3_step *step);
// Spends frost on the soonest warnings. Returns the cells that are spared.
cell_set match3_cancel_frost(match3_state *game, unsigned frost);
void match3_warn(match3_state *game, unsigned frost, int64_t at_ms);
// When time next lands frost; 0 if never.
int64_t match3_landing_ms(const match3_state *game);
void match3_land_due(match3_state *game, int64_t clock_ms);
void match3_land_all(match3_state *game);
