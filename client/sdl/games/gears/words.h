// What the view says.
#pragma once

#include "client/sdl/core/text.h"
#include "client/sdl/games/gears/bench.h"

// Exactly, without its direction: a short decimal, or else a fraction.
phrase_text gears_say_amount(gear_speed speed);
// The verdict of a run, or else what to do next.
phrase_text gears_say_train(const gears_bench *bench);
