// What the view says.
#pragma once

#include "client/sdl/games/gears/bench.h"

typedef struct gears_words {
    char text[128];
} gears_words;

// Exactly, without its direction: a short decimal, or else a fraction.
gears_words gears_say_amount(gear_speed speed);
const char *gears_say_direction(gear_speed speed);
// The verdict of a run, or else what to do next.
gears_words gears_say_train(const gears_bench *bench);
