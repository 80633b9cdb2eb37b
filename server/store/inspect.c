#include "server/store/inspect.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "server/store/migrations.h"

enum {
    LOCK_WAIT_MS = 3000,
    PAGE_SIZE_MIN = 512,
};

static bool fail_as_damaged(file_fault *fault, const char *sign) {
    return files_fail(fault, "it is corrupt (%s)", sign);
}

bool inspect_went_well(const sql *db, file_fault *fault) {
    if (db->error == SQLITE_CORRUPT || db->error == SQLITE_NOTADB) {
        return fail_as_damaged(fault, db->message);
    }
    return !db->error || files_fail(fault, "%s", db->message);
}

bool inspect_open(sql *db, const char *path, file_fault *fault) {
    file_path real = files_resolve(path);
    if (access(real.text, R_OK) != 0 || files_is_folder(real.text)) {
        return files_fail(fault, "%s", strerror(files_is_folder(real.text) ? EISDIR : errno));
    }
    file_path log = files_path("%s-wal", real.text);
    int64_t size = files_size(real.text);
    int64_t log_size = files_size(log.text);
    // SQLite would start afresh over the shortest of these, and pad the others with zeros.
    if (log_size > 0 ? size < PAGE_SIZE_MIN : size % PAGE_SIZE_MIN != 0) {
        return fail_as_damaged(fault, "it is cut short, or is not a database");
    }
    sql_open(db, real.text, SQLITE_OPEN_READWRITE);
    if (!db->error) {
        sqlite3_busy_timeout(db->handle, LOCK_WAIT_MS);
        // Closing folds the log into the file and removes it, which is right only for a log that we made.
        sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, log_size >= 0, NULL);
    }
    sql_scalar(db, "SELECT count(*) FROM sqlite_schema", NULL);
    return inspect_went_well(db, fault);
}

bool inspect_is_usable(sql *db, file_fault *fault) {
    if (!migrations_know(db, fault->text, sizeof fault->text)) {
        return false;
    }
    bool whole = sql_scalar(db, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)", NULL);
    return inspect_went_well(db, fault) && (whole || fail_as_damaged(fault, "some of its pages are damaged"));
}
