// A game as the protocol's JSON.
#pragma once

#include "common/games/blocks/state.h"

void blocks_report_state(const blocks_state *game, bool veiled, json_writer *out);
// A move's `steps` and `reset`. It has one step if it locked a piece, and else none.
void blocks_report_effects(const blocks_state *game, bool locked, json_writer *out);
