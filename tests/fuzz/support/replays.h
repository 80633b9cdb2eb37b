#pragma once

#include "common/protocol/replay_reader.h"

// Fails unless the replay fits the room that it asks for, and can be read back and verified.
void fuzz_require_round_trip(const replay *recorded);
