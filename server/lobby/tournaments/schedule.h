// A tournament's life: opened, begun at its time, finished or expired, and let go of.
#pragma once

#include "server/lobby/tournaments/tournament.h"

const tournament_policy *schedule_policy(const lobby *self, tournament_format format);
// Opens one that was read from the store.
tournament *schedule_restore(lobby *self, const tournament_table *stored);
// After a change to its times.
void schedule_review(tournament *self);
// As it stands.
void schedule_end(tournament *self);
// The same for a moderator, also if it has ended.
void schedule_shut(tournament *self, bool hides_name);
size_t schedule_count_unfinished(const lobby *self);
