// Gear Works, played directly through its table.
#pragma once

#include "common/games/gears/gears.h"
#include "common/games/gears/state.h"
#include "common/games/gears/train.h"

typedef struct gears_text {
    char text[8192];
} gears_text;

// Both ends have 12 teeth, and the drive turns clockwise at 30. Par is one piece, and a minute.
game_rules gears_rules(const char *layout, const char *palette, int32_t target_speed);
gears_state gears_begun(game_rules rules);
// Its public state.
gears_text gears_written(const gears_state *game);
// Plays moves that are parted by spaces, all at one time. Each must be accepted.
void gears_play(gears_state *game, const char *moves, int64_t at_ms);
gear_train gears_traced(const gears_puzzle *puzzle);
