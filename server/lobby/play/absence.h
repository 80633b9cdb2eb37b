// What becomes of a run whose player has no connection. One that can be is put aside; in a race with no
// clock, it ends. Any other goes on until its deadline.
#pragma once

#include "server/lobby/play/runs.h"

// Call it when the player comes or goes, and when the run's clock starts.
void absence_review(live_run *live);
