#include "server/store/migrations.h"

#include <inttypes.h>
#include <stdio.h>

#include "server/store/jobs.h"
#include "server/store/names.h"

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

bool migrations_know(sql *db, char *fault, size_t fault_size) {
    int64_t application = sql_scalar(db, "PRAGMA application_id", NULL);
    int64_t version = sql_scalar(db, "PRAGMA user_version", NULL);
    bool empty = sql_scalar(db, "SELECT count(*) FROM sqlite_schema", NULL) == 0;
    if (db->error) {
        text_copy(fault, fault_size, db->message);
    } else if (version < 0 || (application != APPLICATION_ID && (!empty || version != 0))) {
        text_copy(fault, fault_size, "it belongs to another program");
    } else if (version > (int64_t)migration_count) {
        (void)snprintf(fault, fault_size,
                       "it is from a newer Gemrace (schema version %" PRId64 "; this one knows up to %zu)",
                       version, migration_count);
    } else {
        return true;
    }
    return false;
}

static bool is_behind(sql *db) {
    return sql_scalar(db, "PRAGMA user_version", NULL) < (int64_t)migration_count;
}

// All the missing steps are one transaction, so a failed upgrade leaves the file as it was.
static void upgrade(sql *db) {
    sql_script(db, "BEGIN IMMEDIATE");
    for (size_t next = (size_t)sql_scalar(db, "PRAGMA user_version", NULL); next < migration_count; next++) {
        sql_script(db, (const char *)migrations[next]);
    }
    if (names_are_stale(db)) {
        names_refresh(db);
    }
    char stamp[100];
    (void)snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %zu; COMMIT",
                   APPLICATION_ID, migration_count);
    sql_script(db, stamp);
}

static void configure(sql *db) {
    sql_script(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    sqlite3_wal_autocheckpoint(db->handle, CHECKPOINT_PAGES);
}

bool migrations_apply(sql *db, char *fault, size_t fault_size) {
    if (!migrations_know(db, fault, fault_size)) {
        return false;
    }
    configure(db);
    if (is_behind(db) || names_are_stale(db)) {
        upgrade(db);
    }
    text_copy(fault, fault_size, db->message);
    return !db->error;
}

bool migrations_check(sql *db, char *fault, size_t fault_size) {
    if (!migrations_know(db, fault, fault_size)) {
        return false;
    }
    if (is_behind(db)) {
        text_copy(fault, fault_size, "it is empty or from an earlier Gemrace; start this server on it once");
        return false;
    }
    configure(db);
    return true;
}
