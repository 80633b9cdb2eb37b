// What the moderators' queue asks about a suspect.
#pragma once

#include "server/store/jobs/jobs.h"

// Fills in what the run in that row shows, on the item's ground.
void suspects_read_evidence(database *db, int64_t run, queue_item *item);
