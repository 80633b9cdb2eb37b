#include "server/store/jobs.h"

#include <stdio.h>
#include <stdlib.h>

#include "server/base/log.h"
#include "server/base/system.h"
#include "server/store/leftovers.h"

enum {
    OPEN_LOCK_WAIT_MS = 3000,
    // Short, because reads share the thread, and they need no lock.
    LOCK_WAIT_MS = 50,
};

static const struct {
    store_status (*run)(database *db, store_job *job);
    bool writes;
} kinds[STORE_KIND_COUNT] = {
    [STORE_CREATE_PLAYER] = {players_create, true},
    [STORE_FIND_PLAYER] = {players_find, false},
    [STORE_RENAME_PLAYER] = {players_rename, true},
    [STORE_SAVE_RESULT] = {results_save, true},
    [STORE_READ_BOARD] = {boards_read, false},
    [STORE_READ_REPLAY] = {results_read_replay, false},
    [STORE_PUBLISH_REPLAY] = {daily_publish_replay, true},
    [STORE_SAVE_RACE] = {races_save, true},
    [STORE_READ_DUELIST] = {races_read_duelist, false},
    [STORE_OPEN_DAY] = {daily_open, true},
    [STORE_READ_DAY] = {daily_read, false},
    [STORE_READ_PROFILE] = {reports_read_profile, false},
    [STORE_READ_LADDER] = {ladder_read, false},
    [STORE_SAVE_EVENTS] = {events_save, true},
    [STORE_READ_EVENTS] = {events_read, false},
    [STORE_SAVE_PAUSED] = {paused_save, true},
    [STORE_SUSPEND] = {suspended_save, true},
    [STORE_ERASE_PLAYER] = {moderation_erase, true},
    [STORE_READ_ORDERS] = {moderation_read_orders, false},
};

static void clear_inherited_leftovers(database *db) {
    leftovers_clear_inherited(&db->sql);
    if (db->sql.error) {
        log_warn("scraps of erased players may stay in the database until the next start: %s",
                 db->sql.message);
        sql_recover(&db->sql);
    }
}

static database *open_file(const char *path, bool prepare, char *fault, size_t fault_size) {
    database *db = system_allocate(sizeof *db);
    board_cache_open(&db->cache);
    sql_open(&db->sql, path, SQLITE_OPEN_READWRITE | (prepare ? SQLITE_OPEN_CREATE : 0));
    sqlite3_busy_timeout(db->sql.handle, OPEN_LOCK_WAIT_MS);
    char cause[SQL_MESSAGE_SIZE];
    if (!(prepare ? migrations_apply : migrations_check)(&db->sql, cause, sizeof cause)) {
        (void)snprintf(fault, fault_size, "cannot use the database %s: %s", path, cause);
        database_close(db);
        return NULL;
    }
    if (prepare) {
        clear_inherited_leftovers(db);
    }
    db->page_size = sql_scalar(&db->sql, "PRAGMA page_size", NULL);
    sqlite3_busy_timeout(db->sql.handle, prepare ? LOCK_WAIT_MS : OPEN_LOCK_WAIT_MS);
    return db;
}

database *database_open(const char *path, char *fault, size_t fault_size) {
    return open_file(path, true, fault, fault_size);
}

database *database_open_existing(const char *path, char *fault, size_t fault_size) {
    return open_file(path, false, fault, fault_size);
}

void database_close(database *db) {
    board_cache_close(&db->cache);
    free(db->outside.bans);
    sql_close(&db->sql);
    free(db);
}

bool database_job_writes(const store_job *job) {
    return kinds[job->kind].writes;
}

static database_verdict commit(database *db) {
    sql_rest(&db->sql);
    sql_run(&db->sql, "COMMIT", NULL);
    int error = db->sql.error;
    if (!error) {
        return DATABASE_DONE;
    }
    sql_recover(&db->sql);
    board_cache_undo(&db->cache);
    return error == SQLITE_BUSY ? DATABASE_BUSY : DATABASE_FAILED;
}

static void begin(database *db, bool writes) {
    db->cache.transaction_count++;
    sql_run(&db->sql, writes ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
    standing_catch_up(db);
}

// SQLite skips a write that changes nothing, so this makes a change and takes it back. It is larger than
// any one job, or the last scrap of a full disk would pass for a recovery.
static database_verdict probe(database *db) {
    begin(db, true);
    sql_script(&db->sql, "CREATE TABLE probe AS SELECT zeroblob(256 * 1024); DROP TABLE probe");
    return commit(db);
}

static int64_t pages_in_use(database *db) {
    return sql_scalar(&db->sql, "PRAGMA page_count", NULL) -
           sql_scalar(&db->sql, "PRAGMA freelist_count", NULL);
}

static void do_job(database *db, store_job *job) {
    int64_t began_ns = system_work_ns();
    job->status = job->abandoned ? STORE_UNAVAILABLE : kinds[job->kind].run(db, job);
    job->work_ns += max_i64(0, system_work_ns() - began_ns);
}

static database_verdict transact(database *db, store_job *const *jobs, size_t count, bool writes) {
    begin(db, writes);
    int64_t last_order = db->outside.last_order;
    int64_t pages_before = writes ? pages_in_use(db) : 0;
    for (size_t i = 0; i < count && !db->sql.error; i++) {
        do_job(db, jobs[i]);
    }
    int64_t pages_added = writes ? max_i64(0, pages_in_use(db) - pages_before) : 0;
    database_verdict verdict = commit(db);
    if (verdict == DATABASE_DONE) {
        db->growth = pages_added * db->page_size;
    } else {
        db->outside.last_order = last_order; // The id of an order that was undone is given out again.
    }
    return verdict;
}

// So that the answer to an erasure finds it off the disk. If a reader is in the way, upkeep tries again.
static void empty_log_after_erasing(database *db) {
    if (db->has_erased) {
        db->has_erased = false;
        leftovers_empty_log(&db->sql);
        sql_recover(&db->sql);
    }
}

database_verdict database_run(database *db, store_job *const *jobs, size_t count) {
    db->growth = 0;
    bool writes = count == 0;
    for (size_t i = 0; i < count; i++) {
        writes |= database_job_writes(jobs[i]);
    }
    // A job may find nothing to write, and its commit would then pass for a recovery. The probe goes alone,
    // because each result that is undone costs a reload of its boards.
    database_verdict verdict = count == 0 || (writes && db->writes_fail) ? probe(db) : DATABASE_DONE;
    if (verdict == DATABASE_DONE && count > 0) {
        verdict = transact(db, jobs, count, writes);
    }
    empty_log_after_erasing(db);
    db->writes_fail = writes ? verdict == DATABASE_FAILED : db->writes_fail;
    for (size_t i = 0; i < count && verdict != DATABASE_DONE; i++) {
        jobs[i]->status = STORE_UNAVAILABLE;
    }
    return verdict;
}

int64_t database_growth(const database *db) {
    return db->growth;
}

const char *database_message(const database *db) {
    return db->sql.message;
}
