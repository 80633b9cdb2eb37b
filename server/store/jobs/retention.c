#include "server/store/jobs/retention.h"

#include <stdlib.h>

#include "common/base/system.h"
#include "common/engine/base.h"

#define OLD_PRACTICE "NOT ranked AND ended_at_ms < ?1 AND race = ''"
#define IDLE_CLUB                                                                                            \
    "changed_at_ms < ?1 AND NOT EXISTS (SELECT 1 FROM club_members AS member WHERE club = clubs.id"          \
    " AND (SELECT ended_at_ms FROM runs WHERE runs.player = member.player ORDER BY runs.id DESC LIMIT 1) "   \
    ">= ?1)"

// The search is slow and takes no lock. A removal asks again, since an id can pass to a new row meanwhile.
static const struct {
    const char *find;
    const char *remove;
} queries[] = {
    [RETENTION_PRACTICE_RUNS] = {"SELECT id FROM runs WHERE " OLD_PRACTICE
                                 " AND id NOT IN (SELECT run FROM bests)",
                                 "DELETE FROM runs WHERE " OLD_PRACTICE " AND id = ?2"},
    [RETENTION_EVENTS] = {"SELECT id FROM events WHERE at_ms < ?1",
                          "DELETE FROM events WHERE at_ms < ?1 AND id = ?2"},
    [RETENTION_PAUSED_RUNS] = {"SELECT id FROM paused_runs WHERE at_ms < ?1",
                               "DELETE FROM paused_runs WHERE at_ms < ?1 AND id = ?2"},
    [RETENTION_CLUBS] = {"SELECT id FROM clubs WHERE " IDLE_CLUB,
                         "DELETE FROM clubs WHERE " IDLE_CLUB " AND id = ?2"},
};

static int64_t remove_batch(sql *db, retention_kind kind, int64_t before_ms, const int64_t *ids,
                            int64_t count) {
    int64_t removed = 0;
    sql_begin(db, SQL_WRITE);
    for (int64_t i = 0; i < count; i++) {
        removed += sql_run(db, queries[kind].remove, SQL_VALUES(sql_int(before_ms), sql_int(ids[i])));
    }
    sql_commit(db);
    return db->error ? 0 : removed;
}

int64_t retention_sweep(sql *db, retention_kind kind, int64_t before_ms, retention_pause *pause,
                        void *context) {
    int64_t *ids = system_allocate(RETENTION_SWEEP_MAX * sizeof *ids);
    int64_t count = (int64_t)sql_integers(db, queries[kind].find, SQL_VALUES(sql_int(before_ms)), ids,
                                          RETENTION_SWEEP_MAX);
    int64_t removed = 0;
    for (int64_t from = 0; from < count; from += RETENTION_BATCH_MAX) {
        removed += remove_batch(db, kind, before_ms, ids + from, min_i64(count - from, RETENTION_BATCH_MAX));
        if (db->error || !pause(context)) {
            break;
        }
    }
    free(ids);
    return removed;
}
