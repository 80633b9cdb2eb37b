// Removes old practice runs, events, paused runs and idle clubs. Nothing that a board, a rating or a player's
// progress needs goes.
#pragma once

#include "server/store/sql.h"

enum {
    RETENTION_BATCH_MAX = 250,
    RETENTION_SWEEP_MAX = 1000 * RETENTION_BATCH_MAX,
};

typedef enum retention_kind {
    RETENTION_PRACTICE_RUNS,
    RETENTION_EVENTS,
    RETENTION_PAUSED_RUNS,
    RETENTION_CLUBS,
} retention_kind;

// Called after each batch, with no lock held. False ends the sweep.
typedef bool retention_pause(void *context);

// Removes up to RETENTION_SWEEP_MAX rows from before that time, and returns how many. A failure stays in
// `db`.
int64_t retention_sweep(sql *db, retention_kind kind, int64_t before_ms, retention_pause *pause,
                        void *context);
