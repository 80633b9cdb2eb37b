// Playing steps on the real board, with new gems from the seed: a move's cascade, and the finale.
#pragma once

#include "common/games/match3/step.h"

typedef struct match3_cascade {
    int64_t points; // With heat.
    int steps;
    bool has_line; // It was stopped at MATCH3_STEPS_MAX.
} match3_cascade;

// Plays the planned step and those that follow from it, leaving the score alone. `effects` is optional, and
// gets an object for each step.
match3_cascade match3_play_cascade(match3_state *game, match3_step *step, json_writer *effects);
// What the finale scores. It is played on a copy, so it can be told as often as it is wanted.
int64_t match3_play_finale(match3_state game, json_writer *effects);
