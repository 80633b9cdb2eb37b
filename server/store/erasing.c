// Erasing a player: their rows, and the bytes that held them.
#include "server/store/moderation_parts.h"

// The write-ahead log has earlier copies of the erased pages. This runs after each commit until it finds
// no reader in the way, empties the log, and hands back to SQLite's usual checkpoints.
static int empty_log(void *context, sqlite3 *handle, const char *name, int pages) {
    (void)context;
    int copied = 0;
    if (sqlite3_wal_checkpoint_v2(handle, name, SQLITE_CHECKPOINT_PASSIVE, &pages, &copied) == SQLITE_OK &&
        copied == pages &&
        sqlite3_wal_checkpoint_v2(handle, name, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL) == SQLITE_OK) {
        sqlite3_wal_autocheckpoint(handle, CHECKPOINT_PAGES);
    }
    return SQLITE_OK;
}

void erasing_remove(database *db, int64_t player) {
    const sql_value *values = SQL_VALUES(sql_int(player));
    sql_script(&db->sql, "PRAGMA secure_delete = ON");
    sql_run(&db->sql, "DELETE FROM bests WHERE board IN (SELECT id FROM boards) AND player = ?", values);
    sql_run(&db->sql,
            "DELETE FROM races WHERE id IN (SELECT race FROM places WHERE player = ?1)"
            " AND NOT EXISTS (SELECT 1 FROM places WHERE race = races.id AND player != ?1)",
            values);
    sql_run(&db->sql,
            "DELETE FROM suspended WHERE instr(snapshot, (SELECT public_id FROM players WHERE id = ?))",
            values);
    // Everything else of theirs follows by its foreign key.
    sql_run(&db->sql, "DELETE FROM players WHERE id = ?", values);
    sqlite3_wal_hook(db->sql.handle, empty_log, NULL);
}

// A player who is gone already counts as erased: a commit that reported a failure may have reached the disk.
store_status moderation_erase(database *db, store_job *job) {
    int64_t player = players_row(db, job->identity.player.id);
    if (player) {
        // Anyone may erase themselves, so it must not cost a reload of every board.
        if (!players_is_banned(db, player)) {
            standing_set_listed(db, player, false);
        }
        erasing_remove(db, player);
        // Whoever asked may not wait for the answer, and the lobby must hear of it all the same.
        db->outside.last_order = orders_append(db, job->identity.player.id);
    }
    return STORE_OK;
}
