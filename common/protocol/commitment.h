#pragma once

#include "common/engine/run.h"

// The SHA-256 of the seed's bytes, in hex: shown before a run, it proves afterwards that the seed was fixed.
void commitment_of(const game_seed *seed, char text[COMMITMENT_SIZE]);
