// What a round is worth to each who played it. The table changes only once that is stored.
#pragma once

#include "server/lobby/contests/evening/round.h"

// Stores a round that is over, and with `is_last` the tournament's end. Then it adds the points to the table,
// and calls `on_stored`, never from inside this call.
void points_record(evening_round *round, bool is_last, void (*on_stored)(tournament *self));
