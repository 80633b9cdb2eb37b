// Playing any game in a test world, by looking over the server's shoulder as a house bot does.
#pragma once

#include "tests/unit/support/world.h"

// Plays the strong bot's move, and gives its `moved`. What came before that is dropped.
const cJSON *play_suggested(visitor *who);
// Does so, a fifth of a second after the game is ready each time, until the run ends. Gives its `over`.
const cJSON *play_suggested_out(visitor *who);
// The stored replay of that run verifies, and has that score.
void assert_replay_verifies(test_world *world, const cJSON *over);
