// Scheduled copies. Their names are the only record of the schedule, so it survives a restart.
#pragma once

#include "server/store/files.h"
#include "server/store/sql.h"
#include "server/store/upkeep.h"

bool schedule_is_due(const upkeep_options *options, int64_t unix_ms);
// Makes a copy, and only then removes the scheduled ones beyond the number to keep.
bool schedule_copy(sql *db, const upkeep_options *options, int64_t unix_ms, file_path *copy,
                   file_fault *fault);
