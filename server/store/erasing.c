// Erasing a player: all that makes them one goes at once, and leftovers.h sees to the rest.
#include <uv.h>

#include "server/store/leftovers.h"
#include "server/store/moderation_parts.h"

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

// Rows that outlast their player are seen by nobody: readers start from a player's row, or join it, and its
// number is never given out again.
static void remove_player(sql *db, int64_t player, bool cascades) {
    const sql_value *values = SQL_VALUES(sql_int(player));
    sql_run(db, "DELETE FROM name_looks WHERE player = ?", values);
    sql_run(db, "DELETE FROM paused_runs WHERE player = ?", values);
    sql_run(db, "DELETE FROM ratings WHERE player = ?", values);
    sql_run(db, "DELETE FROM bans WHERE player = ?", values);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_FKEY, cascades, NULL);
    sql_run(db, "DELETE FROM players WHERE id = ?", values);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_FKEY, true, NULL);
    sql_run(db, "INSERT INTO erasures VALUES (?)", values);
}

int64_t erasing_remove(database *db, int64_t player) {
    char player_id[ID_SIZE];
    sqlite3_stmt *row =
        sql_row(&db->sql, "SELECT public_id FROM players WHERE id = ?", SQL_VALUES(sql_int(player)));
    if (!row) {
        return 0;
    }
    sql_column_copy(row, 0, player_id, sizeof player_id);
    sql_rest(&db->sql);
    remove_from_suspended(&db->sql, player_id);
    remove_player(&db->sql, player, leftovers_remove_batch(&db->sql, player));
    db->has_erased = true;
    return orders_append_withdrawal(db, player_id, player);
}

// A player who is gone already counts as erased: a commit that reported a failure may have reached the disk.
store_status moderation_erase(database *db, store_job *job) {
    int64_t player = players_row(db, job->identity.player.id);
    if (player) {
        if (!players_is_banned(db, player)) {
            standing_set_listed(db, player, false);
        }
        // Whoever asked may not wait for the answer, and the lobby must hear of it all the same.
        db->outside.last_order = erasing_remove(db, player);
    }
    return STORE_OK;
}

static bool let_the_server_write(void *unused) {
    (void)unused;
    uv_sleep(LEFTOVER_PAUSE_MS);
    return true;
}

bool database_finish_erasing(database *db) {
    if (db->has_erased) {
        db->has_erased = false;
        leftovers_clear(&db->sql, let_the_server_write, NULL);
    }
    bool finished = !db->sql.error;
    sql_recover(&db->sql);
    return finished;
}
