// Which function does each job, and the transactions around them.
#include <stdio.h>
#include <stdlib.h>

#include "common/base/system.h"
#include "server/store/jobs/jobs.h"
#include "server/store/jobs/names.h"
#include "server/store/jobs/staff.h"

#define JOB_ROW(kind, function, effect) [STORE_##kind] = {function, effect},

static const struct {
    job_function *run;
    enum {
        READS,
        WRITES,
        COMMANDS, // It writes, and the orders in memory follow as they would another process.
    } effect;
} kinds[STORE_KIND_COUNT] = {[STORE_CREATE_PLAYER] = {players_create, WRITES},
                             [STORE_FIND_PLAYER] = {belongings_find_player, READS},
                             [STORE_RENAME_PLAYER] = {players_rename, WRITES},
                             [STORE_SAVE_RESULT] = {results_save, WRITES},
                             [STORE_READ_BOARD] = {boards_read, READS},
                             [STORE_READ_REPLAY] = {results_read_replay, READS},
                             [STORE_PUBLISH_REPLAY] = {daily_publish_replay, WRITES},
                             [STORE_SAVE_RACE] = {races_save, WRITES},
                             [STORE_READ_DUELIST] = {races_read_duelist, READS},
                             [STORE_OPEN_DAY] = {daily_open, WRITES},
                             [STORE_READ_DAY] = {daily_read, READS},
                             [STORE_READ_PROFILE] = {profiles_read, READS},
                             [STORE_READ_RUNS] = {history_read_runs, READS},
                             [STORE_READ_RACES] = {history_read_races, READS},
                             [STORE_READ_RACE] = {history_read_race, READS},
                             [STORE_READ_LADDER] = {ladder_read, READS},
                             [STORE_SAVE_EVENTS] = {events_save, WRITES},
                             [STORE_READ_EVENTS] = {events_read, READS},
                             [STORE_SAVE_PAUSED] = {belongings_save_paused, WRITES},
                             [STORE_SUSPEND] = {suspended_save, WRITES},
                             [STORE_ERASE_PLAYER] = {erasing_erase, WRITES},
                             [STORE_READ_ORDERS] = {orders_read, READS},
                             [STORE_READ_UNREVIEWED] = {reviews_read_due, READS},
                             [STORE_SAVE_REVIEWS] = {reviews_save, WRITES},
                             [STORE_BAN] = {moderation_change_player, COMMANDS},
                             [STORE_UNBAN] = {moderation_change_player, COMMANDS},
                             [STORE_IMPOSE_NAME] = {moderation_change_player, COMMANDS},
                             [STORE_UNLOCK_NAME] = {moderation_change_player, WRITES},
                             [STORE_SET_ROLE] = {moderation_change_player, WRITES},
                             [STORE_IMPOSE_ERASURE] = {moderation_change_player, COMMANDS},
                             [STORE_MOVE_TO_BOTS] = {moderation_change_player, COMMANDS},
                             [STORE_MOVE_TO_PEOPLE] = {moderation_change_player, COMMANDS},
                             [STORE_REMOVE_SCORE] = {removals_remove_score, COMMANDS},
                             [STORE_BLOCK] = {blocklist_add, WRITES},
                             [STORE_UNBLOCK] = {blocklist_remove, WRITES},
                             [STORE_LIST_PLAYERS] = {moderation_list_players, READS},
                             [STORE_LIST_MATCHING] = {moderation_list_matching, READS},
                             [STORE_LIST_BLOCKED] = {blocklist_list, READS},
                             [STORE_LIST_BOARD] = {boards_list, READS},
                             [STORE_LIST_SUSPECTS] = {suspects_list, READS},
                             [STORE_LIST_TALLIES] = {events_tally, READS},
                             [STORE_LIST_EVENTS] = {events_list, READS},
                             FEATURE_JOBS(JOB_ROW)};

static database *open_as(sql_opening how, char *fault, size_t fault_size) {
    database *db = system_allocate(sizeof *db);
    board_cache_open(&db->cache);
    how.is_stale = names_are_stale;
    how.refresh = names_refresh;
    file_fault cause;
    if (sql_open(&db->sql, &how, &cause)) {
        return db;
    }
    (void)snprintf(fault, fault_size, "cannot use the database %s: %s", how.address, cause.text);
    database_close(db);
    return NULL;
}

database *database_open(const char *path, char *fault, size_t fault_size) {
    return open_as((sql_opening){.address = path, .purpose = SQL_TO_MAKE}, fault, fault_size);
}

database *database_open_to_serve(const char *path, const char *backup_dir, bool test_mode, char *fault,
                                 size_t fault_size) {
    sql_opening how = {
        .address = path, .purpose = SQL_TO_SERVE, .backup_dir = backup_dir, .test_mode = test_mode};
    return open_as(how, fault, fault_size);
}

database *database_open_existing(const char *path, char *fault, size_t fault_size) {
    return open_as((sql_opening){.address = path, .purpose = SQL_TO_COMMAND}, fault, fault_size);
}

void database_close(database *db) {
    board_cache_close(&db->cache);
    free(db->outside.bans);
    free(db->season_memos);
    sql_close(&db->sql);
    free(db);
}

bool database_job_writes(const store_job *job) {
    return kinds[job->kind].effect != READS;
}

static database_verdict commit(database *db) {
    sql_commit(&db->sql);
    sql_error error = db->sql.error;
    if (!error) {
        return DATABASE_DONE;
    }
    sql_recover(&db->sql);
    board_cache_undo(&db->cache);
    return error == SQL_BUSY ? DATABASE_BUSY : DATABASE_FAILED;
}

static void begin(database *db, bool writes) {
    db->cache.transaction_count++;
    sql_begin(&db->sql, writes ? SQL_WRITE : SQL_READ);
    standing_catch_up(db);
}

// A small write would let the last scrap of a full disk pass for a recovery.
static database_verdict probe(database *db) {
    begin(db, true);
    db->sql.driver->probe(&db->sql);
    return commit(db);
}

static void do_job(database *db, store_job *job) {
    int64_t began_ns = system_work_ns();
    if (job->abandoned) {
        job->status = STORE_UNAVAILABLE;
    } else {
        job->status = staff_admit(db, job) ? kinds[job->kind].run(db, job) : STORE_REFUSED;
    }
    if (kinds[job->kind].effect == COMMANDS) {
        db->outside.version = 0;
        standing_catch_up(db);
    }
    job->work_ns += max_i64(0, system_work_ns() - began_ns);
}

static database_verdict transact(database *db, store_job *const *jobs, size_t count, bool writes) {
    begin(db, writes);
    int64_t last_order = db->outside.last_order;
    int64_t bytes_before = writes ? db->sql.driver->bytes_in_use(&db->sql) : 0;
    for (size_t i = 0; i < count && !db->sql.error; i++) {
        do_job(db, jobs[i]);
    }
    int64_t growth = writes ? max_i64(0, db->sql.driver->bytes_in_use(&db->sql) - bytes_before) : 0;
    database_verdict verdict = commit(db);
    if (verdict == DATABASE_DONE) {
        db->growth = growth;
    } else {
        db->outside.last_order = last_order; // The id of an order that was undone is given out again.
    }
    return verdict;
}

// So that the answer to an erasure finds it off the disk. If a reader is in the way, upkeep tries again.
static void empty_log_after_erasing(database *db) {
    if (db->has_erased) {
        db->has_erased = false;
        db->sql.driver->empty_log(&db->sql);
        sql_recover(&db->sql);
    }
}

database_verdict database_run(database *db, store_job *const *jobs, size_t count) {
    db->growth = 0;
    bool writes = count == 0;
    bool commands = false;
    for (size_t i = 0; i < count; i++) {
        writes |= database_job_writes(jobs[i]);
        commands |= kinds[jobs[i]->kind].effect == COMMANDS;
    }
    // A job may find nothing to write, and its commit would then pass for a recovery. The probe goes alone,
    // because each result that is undone costs a reload of its boards.
    database_verdict verdict = count == 0 || (writes && db->writes_fail) ? probe(db) : DATABASE_DONE;
    if (verdict == DATABASE_DONE && count > 0) {
        verdict = transact(db, jobs, count, writes);
    }
    if (commands && verdict != DATABASE_DONE) {
        board_cache_clear(&db->cache);
        db->outside.version = 0;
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

void database_make_way(database *db) {
    if (db->sql.driver->make_way) {
        db->sql.driver->make_way(&db->sql);
    }
}

bool database_back_up(const char *path, const char *destination, file_fault *fault) {
    sql db = {0};
    bool written = sql_open(&db, &(sql_opening){.address = path, .purpose = SQL_TO_COPY}, fault) &&
                   db.driver->back_up(&db, destination, fault);
    sql_close(&db);
    return written;
}

bool database_restore(const char *path, const char *copy, file_path *kept, file_fault *fault) {
    return sqlite_driver.restore(path, copy, kept, fault);
}
