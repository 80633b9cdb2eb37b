#include "server/store/service/upkeep.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <uv.h>

#include "common/base/system.h"
#include "common/engine/calendar.h"
#include "common/engine/snapshot.h"
#include "server/base/log.h"
#include "server/base/priority.h"
#include "server/store/clubs.h"
#include "server/store/jobs/health.h"
#include "server/store/jobs/leftovers.h"
#include "server/store/jobs/retention.h"

enum {
    ROUND_INTERVAL_MS = 1000,
    COPY_CHECK_MS = 60 * 1000,
    COPY_RETRY_MS = 10 * 60 * 1000,
    SWEEP_INTERVAL_MS = 60 * 60 * 1000,
    SWEEP_BACKLOG_MS = 60 * 1000,
    BATCH_PAUSE_MS = 50,
};

struct upkeep {
    upkeep_options options;
    uv_thread_t thread;
    uv_mutex_t lock;
    uv_cond_t stop_signal;
    atomic_bool stopping;
    sql watch;            // Stays open, since it looks for erasures every round.
    int64_t next_copy_ms; // Both on the monotonic clock.
    int64_t next_sweep_ms;
};

// Returns whether to go on.
static bool rest(upkeep *self, uint64_t duration_ms) {
    uv_mutex_lock(&self->lock);
    if (!self->stopping) {
        (void)uv_cond_timedwait(&self->stop_signal, &self->lock, duration_ms * 1000000);
    }
    uv_mutex_unlock(&self->lock);
    return !self->stopping;
}

static bool rest_between_batches(void *self) {
    return rest(self, BATCH_PAUSE_MS);
}

static bool rest_between_leftovers(void *self) {
    return rest(self, LEFTOVER_PAUSE_MS);
}

static bool open_connection(upkeep *self, sql *db, file_fault *fault) {
    sql_opening how = {.address = self->options.db, .purpose = SQL_TO_TEND, .stopping = &self->stopping};
    return sql_open(db, &how, fault);
}

static void copy(upkeep *self) {
    sql db = {0};
    file_fault fault;
    file_path made;
    if (open_connection(self, &db, &fault) &&
        schedule_copy(&db, &self->options, system_unix_ms(), &made, &fault)) {
        log_info("backed up the database to %s", made.text);
    } else if (!self->stopping) {
        log_error("the scheduled backup failed, and will be tried again: %s", fault.text);
        self->next_copy_ms = system_monotonic_ms() + COPY_RETRY_MS;
    }
    sql_close(&db);
}

// It goes by the files, so it also finds a copy whose record failed, or was lost in a restore. A failure
// leaves it for the next look.
static void note_newest_copy(upkeep *self) {
    backup_record newest =
        self->options.backup_hours ? schedule_newest(&self->options, system_unix_ms()) : (backup_record){0};
    sql db = {0};
    file_fault fault;
    if (newest.at_ms && open_connection(self, &db, &fault) && health_last_backup(&db).at_ms < newest.at_ms) {
        sql_rest(&db);
        sql_begin(&db, SQL_WRITE);
        health_keep_backup(&db, newest);
        sql_commit(&db);
    }
    sql_close(&db);
}

static void sweep(upkeep *self, retention_kind kind, int64_t days, const char *rows_name) {
    if (days == 0 || self->stopping) {
        return;
    }
    sql db = {0};
    file_fault fault;
    bool opened = open_connection(self, &db, &fault);
    int64_t before_ms = system_unix_ms() - days * CALENDAR_DAY_MS;
    int64_t removed = opened ? retention_sweep(&db, kind, before_ms, rest_between_batches, self) : 0;
    sql_close(&db);
    if (removed > 0) {
        log_info("removed %s older than %" PRId64 " days: %" PRId64, rows_name, days, removed);
    }
    if (!(opened && sql_went_well(&db, &fault)) && !self->stopping) {
        log_warn("old %s stay for another hour: %s", rows_name, fault.text);
    }
    if (removed == RETENTION_SWEEP_MAX) {
        self->next_sweep_ms = system_monotonic_ms() + SWEEP_BACKLOG_MS;
    }
}

// A failure is the store's to report, whose writes fail too; the next round tries again.
static void clear_leftovers(upkeep *self) {
    sql *db = &self->watch;
    file_fault fault;
    if (db->handle || open_connection(self, db, &fault)) {
        leftovers_clear(db, rest_between_leftovers, self);
    }
    if (db->error) {
        sql_close(db);
        *db = (sql){0};
    }
}

static void work(void *argument) {
    priority_take(PRIORITY_STORAGE);
    upkeep *self = argument;
    do {
        clear_leftovers(self);
        int64_t now_ms = system_monotonic_ms();
        if (now_ms >= self->next_copy_ms) {
            self->next_copy_ms = now_ms + COPY_CHECK_MS;
            if (schedule_is_due(&self->options, system_unix_ms())) {
                copy(self);
            }
            note_newest_copy(self);
        }
        if (now_ms >= self->next_sweep_ms) {
            self->next_sweep_ms = now_ms + SWEEP_INTERVAL_MS;
            sweep(self, RETENTION_PRACTICE_RUNS, self->options.practice_days, "practice runs");
            sweep(self, RETENTION_EVENTS, self->options.events_days, "events");
            sweep(self, RETENTION_PAUSED_RUNS, PAUSED_KEPT_DAYS, "paused runs");
            sweep(self, RETENTION_CLUBS, CLUB_IDLE_DAYS, "idle clubs");
        }
    } while (rest(self, ROUND_INTERVAL_MS));
    sql_close(&self->watch);
}

upkeep *upkeep_start(const upkeep_options *options) {
    upkeep *self = system_allocate(sizeof *self);
    self->options = *options;
    if (uv_mutex_init(&self->lock) || uv_cond_init(&self->stop_signal) ||
        uv_thread_create(&self->thread, work, self)) {
        log_error("cannot start the upkeep thread");
        exit(EXIT_FAILURE);
    }
    return self;
}

void upkeep_stop(upkeep *self) {
    uv_mutex_lock(&self->lock);
    self->stopping = true;
    uv_mutex_unlock(&self->lock);
    uv_cond_signal(&self->stop_signal);
    uv_thread_join(&self->thread);
    uv_cond_destroy(&self->stop_signal);
    uv_mutex_destroy(&self->lock);
    free(self);
}
