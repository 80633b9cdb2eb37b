// Telling skill from luck: at each turn of a run, every legal move is played under the same stand-in seeds,
// never the real one. docs/review.md has the method.
#pragma once

#include "common/engine/replay.h"

enum {
    REVIEW_TURNS_MAX = 200,
    REVIEW_NO_ACCURACY = -1,
};

typedef struct review_summary {
    int32_t accuracy; // 0 to 100; REVIEW_NO_ACCURACY if no choice made a difference.
    int64_t luck;
    int32_t turns; // How many were reviewed.
    bool is_whole; // That is all of them.
} review_summary;

// For a replay that verifies, of a game with a `reviewer`. Writes the fields of a review to `out`, if given,
// which should have room for MESSAGE_SIZE_MAX.
review_summary review_run(const replay *recorded, json_writer *out);
