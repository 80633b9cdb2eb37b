// Who is ahead of whom, among those who play one seed.
#pragma once

#include "server/lobby/play/runs.h"

// What a run is placed by.
typedef struct race_mark {
    game_status status;
    int64_t clock_ms;
    bool forfeits;
} race_mark;

// Whether those who win are placed by their time.
bool placing_is_by_time(const run_setup *setup);
// Whether a person has played faster than a person can.
bool placing_forfeits(const live_run *live);
// Negative if the first is ahead, and 0 if they share a place. Those who forfeit share the last.
int placing_compare(const run_setup *setup, const race_mark *a, const race_mark *b);
