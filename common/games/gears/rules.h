// The places of Gear Works' rules in game_rules. The first two are texts.
#pragma once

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
