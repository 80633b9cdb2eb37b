#include "server/store/sqlite/scraps.h"

#include <sqlite3.h>

#include "server/base/log.h"

enum {
    READER_WAIT_MS = 5
};

// A room is the others' too, so it stays, without the name.
static void remove_from_suspended(sql *db, const char *player_id) {
    const sql_value *values = SQL_VALUES(sql_text(player_id));
    sql_run(db, "DELETE FROM suspended WHERE iif(json_valid(snapshot), snapshot ->> '$.player.id', '') = ?",
            values);
    while (sql_run(db,
                   "UPDATE suspended SET snapshot = json_set(snapshot, named.path || '.name', ?2)"
                   " FROM (SELECT room.id, path FROM suspended AS room,"
                   "        json_tree(iif(instr(snapshot, ?1) AND json_valid(snapshot), snapshot, '{}'))"
                   "       WHERE key = 'id' AND atom = ?1 AND snapshot ->> (path || '.name') != ?2) AS named"
                   " WHERE named.id = suspended.id",
                   SQL_VALUES(sql_text(player_id), sql_text("Erased player")))) {
    }
}

void scraps_remove_player(sql *db, int64_t row, const char *player_id, bool cascades) {
    remove_from_suspended(db, player_id);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_FKEY, cascades, NULL);
    sql_run(db, "DELETE FROM players WHERE id = ?", SQL_VALUES(sql_int(row)));
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_FKEY, true, NULL);
}

// Most of the log is copied first, which takes no lock from writers.
bool scraps_empty_log(sql *db) {
    int usual_wait_ms = (int)sql_scalar(db, "PRAGMA busy_timeout", NULL);
    if (db->error) {
        return false;
    }
    sqlite3_busy_timeout(db->handle, READER_WAIT_MS);
    int pages = 0;
    int copied = 0;
    bool emptied =
        sqlite3_wal_checkpoint_v2(db->handle, "main", SQLITE_CHECKPOINT_PASSIVE, &pages, &copied) ==
            SQLITE_OK &&
        copied == pages &&
        sqlite3_wal_checkpoint_v2(db->handle, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL) == SQLITE_OK;
    sqlite3_busy_timeout(db->handle, usual_wait_ms);
    // Pages in memory have not been scrubbed, and would find their way into the log again.
    sqlite3_db_release_memory(db->handle);
    return emptied;
}

void scraps_clear_inherited(sql *db) {
    if (sql_scalar(db, "SELECT 0 IN erasures", NULL)) {
        sql_script(db, "VACUUM");
        if (scraps_empty_log(db)) {
            sql_run(db, "DELETE FROM erasures WHERE player = 0", NULL);
        }
    }
    if (db->error) {
        log_warn("scraps of erased players may stay in the database until the next start: %s", db->message);
        sql_recover(db);
    }
}
