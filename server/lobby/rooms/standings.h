// How a race came out: placed, stored, and then told.
#pragma once

#include "server/lobby/rooms/racers.h"

// For a race whose runs are all over. The standings, and its on_standings, follow; never from inside this
// call.
void standings_record(room_race *race);
// In all standings that wait on storage.
void standings_rename(lobby *self, const char *player_id, const char *name);
// Whether a run of it was aborted, so that it counts for nothing.
bool standings_were_aborted(const store_race *stored);
