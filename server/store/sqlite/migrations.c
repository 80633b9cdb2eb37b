#include "server/store/sqlite/migrations.h"

#include <inttypes.h>
#include <stdio.h>

// "Gemr", which tells our files from other programs'.
#define APPLICATION_ID 0x47656d72

// The build lists schema/*.sql here, in order.
extern const unsigned char *const migrations[];
extern const size_t migration_count;

int64_t migrations_version(sql *db) {
    bool ours = sql_scalar(db, "PRAGMA application_id", NULL) == APPLICATION_ID;
    return ours ? sql_scalar(db, "PRAGMA user_version", NULL) : 0;
}

int64_t migrations_latest(void) {
    return (int64_t)migration_count;
}

bool migrations_know(sql *db, file_fault *fault) {
    int64_t application = sql_scalar(db, "PRAGMA application_id", NULL);
    int64_t version = sql_scalar(db, "PRAGMA user_version", NULL);
    bool empty = sql_scalar(db, "SELECT count(*) FROM sqlite_schema", NULL) == 0;
    if (db->error) {
        return files_fail(fault, "%s", db->message);
    }
    if (version < 0 || (application != APPLICATION_ID && (!empty || version != 0))) {
        return files_fail(fault, "it belongs to another program");
    }
    return version <= migrations_latest() ||
           files_fail(fault,
                      "it is from a newer Gemrace (schema version %" PRId64 "; this one knows up to %zu)",
                      version, migration_count);
}

void migrations_apply(sql *db, const sql_opening *how) {
    if (migrations_version(db) == migrations_latest() && !how->is_stale(db)) {
        return;
    }
    sql_begin(db, SQL_WRITE);
    for (size_t next = (size_t)migrations_version(db); next < migration_count; next++) {
        sql_script(db, (const char *)migrations[next]);
    }
    if (how->is_stale(db)) {
        how->refresh(db);
    }
    char stamp[100];
    (void)snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %zu",
                   APPLICATION_ID, migration_count);
    sql_script(db, stamp);
    sql_commit(db);
}
