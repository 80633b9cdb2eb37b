// Scheduled backups, retention and what erasures leave, on a thread and a connection of their own.
#pragma once

#include "server/store/service/schedule.h"

typedef struct upkeep upkeep;

upkeep *upkeep_start(const upkeep_options *options);
// Returns promptly, giving up whatever is under way.
void upkeep_stop(upkeep *self);
