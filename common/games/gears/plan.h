// A bounded search for the winning train with the fewest pieces.
#pragma once

#include "common/games/gears/puzzle.h"

typedef enum plan_outcome {
    PLAN_FOUND,
    PLAN_IMPOSSIBLE,
    PLAN_GAVE_UP,
} plan_outcome;

// From the drive to the target.
typedef struct gears_plan {
    size_t count;
    uint8_t pegs[PALETTE_MAX];
    gear_piece pieces[PALETTE_MAX];
} gears_plan;

// Takes no notice of the pieces that have been placed, so a puzzle always gets the same plan.
plan_outcome gears_find_plan(const gears_puzzle *puzzle, gears_plan *plan);
