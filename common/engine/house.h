// The house bots: opponents that the server seats, which think about as long as people do.
#pragma once

#include "common/engine/game.h"

// The protocol's word for a strength.
const char *house_name(bot_strength strength);
// What a bot of that strength is called.
const char *house_title(bot_strength strength);
// BOT_STRENGTH_COUNT for a word that is no strength's.
bot_strength house_named(const char *name);
// How long a bot looks at a board that is ready before it moves. `whim` is a random number of its own.
int64_t house_think_ms(bot_strength strength, uint64_t whim);
