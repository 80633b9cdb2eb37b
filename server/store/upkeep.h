// Scheduled backups, retention and what erasures leave, on a thread and a connection of their own.
#pragma once

#include <stdint.h>

typedef struct upkeep upkeep;

// Its texts must outlast the upkeep. A 0 turns that part off.
typedef struct upkeep_options {
    const char *db;
    const char *backup_dir; // Null for beside the database.
    int64_t backup_hours;
    int64_t backups_kept;
    int64_t practice_days;
    int64_t events_days;
} upkeep_options;

upkeep *upkeep_start(const upkeep_options *options);
// Returns promptly, giving up whatever is under way.
void upkeep_stop(upkeep *self);
