// Reports and the queue, for the jobs that act on players. Each goes by what the job's actor may see.
#pragma once

#include "server/store/jobs/jobs.h"

// When the player has been acted on. A moderator closes nothing by acting on themselves.
void complaints_close(database *db, const store_job *job, int64_t player);
// How many open reports the actor's queue has.
int64_t complaints_waiting(database *db, const store_job *job);
// Replaces `list` with the latest reports on the player. Its owner frees the items.
void complaints_list(database *db, const store_job *job, int64_t player, report_list *list);
