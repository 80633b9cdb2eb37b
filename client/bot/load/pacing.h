// When a player's moves are due, and how long after that they are answered. Timing from the sending instead
// would hide a stall: a player who is kept waiting sends nothing, so only one move would show it.
#pragma once

#include "client/bot/load/player.h"

// Starts the schedule afresh, since a wait between games is no move's fault.
void pacing_begin_run(load_player *player, uint32_t deal, int64_t now_ns);
// True if the next move is due already; otherwise it is scheduled, or waits for the next phase.
bool pacing_plan_move(load_player *player, int64_t now_ns);
// Times the pending move; and if the player is `stopping`, those that fell due behind it.
void pacing_time_move(load_player *player, int64_t now_ns, bool stopping);
