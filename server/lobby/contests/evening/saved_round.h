// A round in a suspension: a snapshot of its own, and then one for each runner, since a thousand runs are too
// many for one. Each names its tournament as "evening".
#pragma once

#include "server/lobby/contests/evening/round.h"
#include "server/lobby/session/suspension.h"

void saved_round_write(suspension *to, const evening_round *round);
// From the round's own snapshot. Null, with the fault set, if this build cannot go on with it.
evening_round *saved_round_read(resumption *from, tournament *self, void (*on_over)(evening_round *round));
// From a runner's, whose clock is left stopped. Sets the fault if this build cannot play it.
void saved_round_read_runner(resumption *from, evening_round *round);
