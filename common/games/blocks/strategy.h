// How the house bots play.
#pragma once

#include "common/games/blocks/play.h"

// The next key towards the best place that the piece can reach. It plans afresh each time, so it needs no
// memory, and gravity cannot spoil a plan.
blocks_key blocks_choose(const blocks_state *game, bot_strength strength);
