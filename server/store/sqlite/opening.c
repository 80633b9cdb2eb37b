#include "server/store/sqlite/opening.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "common/base/system.h"
#include "server/base/log.h"
#include "server/store/sqlite/backup.h"
#include "server/store/sqlite/file_set.h"
#include "server/store/sqlite/handle.h"
#include "server/store/sqlite/migrations.h"
#include "server/store/sqlite/scraps.h"

enum {
    // How long the write-ahead log grows. A page written many times meanwhile is copied to the file once.
    CHECKPOINT_PAGES = 4000,
    SERVER_LOCK_WAIT_MS = 50, // Short, because reads share the thread, and they need no lock.
    UPKEEP_LOCK_WAIT_MS = 250,
    STEPS_BETWEEN_STOP_CHECKS = 1000,
};

static void configure(sql *db) {
    sql_script(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    sqlite3_wal_autocheckpoint(db->handle, CHECKPOINT_PAGES);
}

static bool open_to_command(sql *db, const char *path, file_fault *fault) {
    handle_open(db, path, SQLITE_OPEN_READWRITE);
    if (!migrations_know(db, fault)) {
        return false;
    }
    if (migrations_version(db) < migrations_latest()) {
        return files_fail(fault, "it is empty or from an earlier Gemrace; start this server on it once");
    }
    configure(db);
    return true;
}

static bool open_to_make(sql *db, const char *path, const sql_opening *how, file_fault *fault) {
    handle_open(db, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    if (!migrations_know(db, fault)) {
        return false;
    }
    configure(db);
    migrations_apply(db, how);
    if (!db->error) {
        scraps_clear_inherited(db);
    }
    sqlite3_busy_timeout(db->handle, SERVER_LOCK_WAIT_MS);
    if (how->test_mode) {
        sql_script(db, "CREATE TABLE IF NOT EXISTS test_mode (unused)");
    }
    return !db->error || files_fail(fault, "%s", db->message);
}

static bool copy_if_behind(sql *db, const char *path, const char *folder, file_path *copy,
                           file_fault *fault) {
    int64_t version = migrations_version(db);
    if (version == 0 || version == migrations_latest()) {
        return sql_went_well(db, fault);
    }
    char label[32];
    (void)snprintf(label, sizeof label, "schema%" PRId64, version);
    *copy = files_copy_path(path, folder, label, system_unix_ms());
    file_fault cause;
    return (files_prepare_folder(folder, &cause) && backup_write(db, copy->text, &cause)) ||
           files_fail(fault, "it needs an upgrade, and the copy that comes first failed: %s", cause.text);
}

// A test can move the clock and foresee every seed, so its results must never mix with real ones.
static bool is_for_this_mode(sql *db, bool test_mode, file_fault *fault) {
    bool marked = sql_scalar(db, "SELECT count(*) FROM sqlite_schema WHERE name = 'test_mode'", NULL);
    if (migrations_version(db) == 0 || marked == test_mode) {
        return true;
    }
    return files_fail(fault, "it was %s with --test-mode",
                      marked ? "made, and can only be served," : "not made");
}

static bool examine(const sql_opening *how, file_path *copy, file_fault *fault) {
    sql db = {0};
    bool fit = handle_open_to_inspect(&db, how->address, fault) && handle_is_usable(&db, fault) &&
               is_for_this_mode(&db, how->test_mode, fault) &&
               copy_if_behind(&db, how->address, how->backup_dir, copy, fault);
    sql_close(&db);
    return fit;
}

static bool open_to_serve(sql *db, const sql_opening *how, file_fault *fault) {
    file_path real = files_resolve(how->address);
    file_path copy = {""};
    bool made;
    if (!file_set_lock(real.text, &made, fault) || !examine(how, &copy, fault)) {
        if (made) {
            (void)unlink(real.text);
        }
        return false;
    }
    if (open_to_make(db, real.text, how, fault)) {
        if (copy.text[0]) {
            log_info("upgraded the database to schema version %" PRId64 "; the copy from before is %s",
                     migrations_latest(), copy.text);
        }
        return true;
    }
    sql_close(db);
    if (made) {
        file_set_remove(real.text);
    } else if (copy.text[0]) {
        // A failed upgrade is undone, and a supervisor that tries again must not fill the disk with copies.
        (void)unlink(copy.text);
    }
    return false;
}

static int is_set(void *flag) {
    return *(atomic_bool *)flag;
}

static bool open_to_tend(sql *db, const sql_opening *how, file_fault *fault) {
    if (!handle_open_to_inspect(db, how->address, fault)) {
        return false;
    }
    sql_script(db, "PRAGMA foreign_keys = ON");
    sqlite3_busy_timeout(db->handle, UPKEEP_LOCK_WAIT_MS);
    sqlite3_progress_handler(db->handle, STEPS_BETWEEN_STOP_CHECKS, is_set, (void *)how->stopping);
    // This may be the last connection to close, and a stopped server leaves one file.
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    return true;
}

bool opening_open(sql *db, const sql_opening *how, file_fault *fault) {
    switch (how->purpose) {
    case SQL_TO_MAKE:
        return open_to_make(db, how->address, how, fault);
    case SQL_TO_SERVE:
        return open_to_serve(db, how, fault);
    case SQL_TO_COMMAND:
        return open_to_command(db, how->address, fault);
    case SQL_TO_TEND:
        return open_to_tend(db, how, fault);
    default:
        return handle_open_to_inspect(db, how->address, fault);
    }
}
