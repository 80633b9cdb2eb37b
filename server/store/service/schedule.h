// Scheduled copies. Their names are the only record of the schedule, so it survives a restart.
#pragma once

#include "server/store/notices.h"
#include "server/store/sql.h"

// Its texts must outlast the upkeep. A 0 turns that part off.
typedef struct upkeep_options {
    const char *db;
    const char *backup_dir; // Null for beside the database.
    int64_t backup_hours;
    int64_t backups_kept;
    int64_t practice_days;
    int64_t events_days;
} upkeep_options;

bool schedule_is_due(const upkeep_options *options, int64_t unix_ms);
// Zeroed if there is none.
backup_record schedule_newest(const upkeep_options *options, int64_t unix_ms);
// Makes a copy, and only then removes the scheduled ones beyond the number to keep.
bool schedule_copy(sql *db, const upkeep_options *options, int64_t unix_ms, file_path *copy,
                   file_fault *fault);
