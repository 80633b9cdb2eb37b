// The public Battle arena that the server holds on each hour.
#pragma once

#include "server/lobby/tournaments/tournament.h"

// The one under way, or else the next, which is opened if this is the first to ask. Null if there is none.
tournament *hourly_arena(lobby *self);
// The field `arena` of `activity`, for that one or null.
void hourly_write(json_writer *out, const tournament *arena);
