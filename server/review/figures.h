// What a stored run shows of its player: how well they chose, how fast, and how evenly.
#pragma once

#include "server/store/reviews.h"

// Any thread may ask. A replay that cannot be read has no moves.
run_figures figures_of(const char *replay_text);
