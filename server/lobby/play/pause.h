// After a restart, a run's clock stays stopped until its player is back. After a stall, the same goes for
// those who had given the server up; the others go on at once. A run's observer does this for its company.
#pragma once

#include "server/lobby/play/runs.h"

// However many are still away, every clock runs again in 30 s.
void pause_set_limit(lobby *self);
