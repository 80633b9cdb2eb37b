#include "server/store/sqlite/handle.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "server/store/sqlite/migrations.h"
#include "server/store/sqlite/scrubbing.h"

enum {
    LOCK_WAIT_MS = 3000,
    PAGE_SIZE_MIN = 512,
};

void handle_check(sql *db, int code) {
    if (db->error || code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) {
        return;
    }
    int kind = code & 0xff;
    bool is_damage = kind == SQLITE_CORRUPT || kind == SQLITE_NOTADB;
    db->error = kind == SQLITE_BUSY ? SQL_BUSY : is_damage ? SQL_DAMAGED : SQL_FAILED;
    // SQLite has one message for whatever the system refuses.
    int cause = kind == SQLITE_IOERR ? sqlite3_system_errno(db->handle) : 0;
    (void)snprintf(db->message, sizeof db->message, "%s%s%s", sqlite3_errmsg(db->handle), cause ? ": " : "",
                   cause ? strerror(cause) : "");
}

static void set_up_sqlite(void) {
    // Counting its memory has SQLite take a process-wide lock at every allocation.
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    scrubbing_install();
}

void handle_open(sql *db, const char *path, int flags) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, set_up_sqlite);
    sqlite3 *handle = NULL;
    int code = sqlite3_open_v2(path, &handle, flags | SQLITE_OPEN_NOMUTEX, NULL);
    db->driver = &sqlite_driver;
    db->handle = handle;
    handle_check(db, code);
    sql_script(db, "PRAGMA secure_delete = ON");
    sqlite3_busy_timeout(handle, LOCK_WAIT_MS);
}

bool handle_open_to_inspect(sql *db, const char *path, file_fault *fault) {
    file_path real = files_resolve(path);
    if (access(real.text, R_OK) != 0 || files_is_folder(real.text)) {
        return files_fail(fault, "%s", strerror(files_is_folder(real.text) ? EISDIR : errno));
    }
    file_path log = files_path("%s-wal", real.text);
    int64_t size = files_size(real.text);
    int64_t log_size = files_size(log.text);
    // SQLite would start afresh over the shortest of these, and pad the others with zeros.
    if (log_size > 0 ? size < PAGE_SIZE_MIN : size % PAGE_SIZE_MIN != 0) {
        return files_fail(fault, "it is corrupt (it is cut short, or is not a database)");
    }
    handle_open(db, real.text, SQLITE_OPEN_READWRITE);
    if (!db->error) {
        // Closing folds the log into the file and removes it, which is right only for a log that we made.
        sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, log_size >= 0, NULL);
    }
    sql_scalar(db, "SELECT count(*) FROM sqlite_schema", NULL);
    return sql_went_well(db, fault);
}

bool handle_is_usable(sql *db, file_fault *fault) {
    if (!migrations_know(db, fault)) {
        return false;
    }
    bool whole = sql_scalar(db, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)", NULL);
    return sql_went_well(db, fault) &&
           (whole || files_fail(fault, "it is corrupt (some of its pages are damaged)"));
}
