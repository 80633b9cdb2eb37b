// Gear Works: build a train of gears that turns the target as required. docs/gears.md has the rules.
#pragma once

#include "common/engine/game.h"

// Places in game_rules. The first two are texts.
enum {
    GEARS_LAYOUT,
    GEARS_PALETTE,
    GEARS_DRIVE_TEETH,
    GEARS_DRIVE_SPEED,
    GEARS_TARGET_TEETH,
    GEARS_TARGET_SPEED,
    GEARS_TARGET_DIVISOR,
    GEARS_PAR,
    GEARS_QUICK_SECONDS,
    GEARS_SECONDS,
    GEARS_RULE_COUNT
};

extern const game_def gears_game;
