// Whether two replays are the two sides of one battle.
#pragma once

#include "common/protocol/replay_reader.h"

// For replays that replay_verify has passed. Checks that what `sender` sent is what `receiver` got.
bool battle_check(const replay *sender, const replay *receiver, json_fault *fault);
