// What the store keeps of the server itself, as plain data: announcements, and the last backup.
#pragma once

#include <stdlib.h>

#include "server/store/records.h"

// clang-format off
#define NOTICE_JOBS(X)                                                                                       \
    X(ANNOUNCE, notices_announce, WRITES)                                                                    \
    X(READ_NOTICE, notices_read_next, READS)                                                                 \
    X(NOTE_BACKUP, health_note_backup, WRITES)                                                               \
    X(READ_HEALTH, health_read, READS)
// clang-format on

typedef struct backup_record {
    int64_t at_ms; // 0 if there is none.
    int64_t bytes;
} backup_record;

typedef struct store_notice {
    char *text; // Released with the job. Empty takes the standing one down.
    bool is_standing;
    // STORE_READ_NOTICE gives the first from this id on, or a null text. From 0 it gives the standing one,
    // and passes over the rest.
    int64_t unseen;
    int64_t next_unseen; // Comes back.
    backup_record backup;
    // These come back from STORE_READ_HEALTH, with the backup. Each is -1 if it is not known.
    int64_t bytes;
    int64_t free_bytes;
} store_notice;

static inline void store_notice_release(store_notice *job) {
    free(job->text);
    job->text = NULL;
}
