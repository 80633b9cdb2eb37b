// When a player's moves are due, and how long after that they are answered. Timing from the sending instead
// would hide a stall: a player who is kept waiting sends nothing, so only one move would show it.
#pragma once

#include "client/bot/load/venue.h"

typedef struct move_pace {
    timer alarm;
    bool settled;
    bool move_pending;
    uint32_t head_start; // Moves still to be made at once, before it settles.
    int64_t due_ns;      // Of the move that is pending, or else the next.
} move_pace;

// Starts the schedule afresh, since a wait between games is no move's fault.
void pacing_begin_run(load_venue *venue, move_pace *pace, bool races, uint32_t deal, int64_t now_ns);
// Sets when the next move is due; false if it waits for the next phase.
bool pacing_plan_move(load_venue *venue, move_pace *pace, int64_t now_ns);
// Times the pending move; and if the player is `stopping`, those that fell due behind it.
void pacing_time_move(load_venue *venue, move_pace *pace, int64_t now_ns, bool stopping);
