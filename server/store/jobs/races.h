// Storing a race as part of another job.
#pragma once

#include "server/store/jobs/jobs.h"

// False if it is stored already, or all its players are erased.
bool races_insert(database *db, store_race *race);
