// What a server makes sure of before it takes a database. A start that is refused leaves all as it was.
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "server/base/log.h"
#include "server/base/system.h"
#include "server/store/backup.h"
#include "server/store/inspect.h"
#include "server/store/jobs.h"
#include "server/store/migrations.h"

static bool copy_if_behind(sql *db, const char *path, const char *folder, file_path *copy,
                           file_fault *fault) {
    int64_t version = migrations_version(db);
    if (version == 0 || version == migrations_latest()) {
        return inspect_went_well(db, fault);
    }
    char label[32];
    (void)snprintf(label, sizeof label, "schema%" PRId64, version);
    *copy = backup_path(path, folder, label, system_unix_ms());
    file_fault cause;
    return (backup_prepare_folder(folder, &cause) && backup_write(db, copy->text, &cause)) ||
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

static database *marked_for_tests(database *db, char *fault, size_t fault_size) {
    sql_script(&db->sql, "CREATE TABLE IF NOT EXISTS test_mode (unused)");
    if (db->sql.error) {
        (void)snprintf(fault, fault_size, "cannot mark the database for tests: %s", database_message(db));
        database_close(db);
        return NULL;
    }
    return db;
}

static bool examine(const char *path, const char *backup_dir, bool test_mode, file_path *copy,
                    file_fault *fault) {
    sql db = {0};
    bool fit = inspect_open(&db, path, fault) && inspect_is_usable(&db, fault) &&
               is_for_this_mode(&db, test_mode, fault) && copy_if_behind(&db, path, backup_dir, copy, fault);
    sql_close(&db);
    return fit;
}

database *database_open_to_serve(const char *path, const char *backup_dir, bool test_mode, char *fault,
                                 size_t fault_size) {
    file_path real = files_resolve(path);
    file_path copy = {""};
    file_fault cause;
    bool made;
    if (!files_lock_database(real.text, &made, &cause) ||
        !examine(path, backup_dir, test_mode, &copy, &cause)) {
        (void)snprintf(fault, fault_size, "cannot use the database %s: %s", path, cause.text);
        if (made) {
            (void)unlink(real.text);
        }
        return NULL;
    }
    database *db = database_open(real.text, fault, fault_size);
    db = db && test_mode ? marked_for_tests(db, fault, fault_size) : db;
    if (!db && made) {
        files_remove_database(real.text);
    } else if (!db && copy.text[0]) {
        // A failed upgrade is undone, and a supervisor that tries again must not fill the disk with copies.
        (void)unlink(copy.text);
    } else if (copy.text[0]) {
        log_info("upgraded the database to schema version %" PRId64 "; the copy from before is %s",
                 migrations_latest(), copy.text);
    }
    return db;
}
