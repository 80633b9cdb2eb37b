// What a run is played by, as messages and replays both give it.
#pragma once

#include "common/engine/run.h"

// The fields `game`, `mode`, `level`, `rulesVersion` and `rules`.
void message_setup_fields(json_writer *out, const run_setup *setup);
// A null seed is written as null.
void message_seed_field(json_writer *out, const game_seed *seed);
