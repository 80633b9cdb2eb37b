// Turns the pieces of a running train. They start together, so that teeth which interlock at rest stay so.
#pragma once

#include "client/sdl/games/gears/bench.h"

// Brings each peg's angle, in degrees, to `since_s` after the state came, `step_s` after the last call. A
// piece that has stopped coasts to its next place of rest. Returns whether any still moves.
bool gears_spin(const gears_bench *bench, float since_s, float step_s, float degrees[PEG_COUNT]);
