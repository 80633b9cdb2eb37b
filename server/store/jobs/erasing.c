// Erasing a player: all that makes them one goes at once, and leftovers.h sees to the rest.
#include <uv.h>

#include "server/store/jobs/jobs.h"
#include "server/store/jobs/leftovers.h"
#include "server/store/jobs/tournaments.h"

// Rows that outlast their player are seen by nobody: readers start from a player's row, or join it, and its
// number is never given out again.
int64_t erasing_remove(database *db, int64_t player, const char *player_id) {
    const sql_value *values = SQL_VALUES(sql_int(player));
    sql_rest(&db->sql);
    tournaments_forget_player(db, player);
    clubs_forget_player(db, player);
    bool nothing_left = leftovers_remove_batch(&db->sql, player);
    sql_run(&db->sql, "DELETE FROM name_looks WHERE player = ?", values);
    sql_run(&db->sql, "DELETE FROM paused_runs WHERE player = ?", values);
    sql_run(&db->sql, "DELETE FROM ratings WHERE player = ?", values);
    sql_run(&db->sql, "DELETE FROM bans WHERE player = ?", values);
    sql_run(&db->sql, "DELETE FROM past_names WHERE player = ?", values);
    sql_run(&db->sql, "UPDATE deeds SET detail = '' WHERE player = ? AND detail != ''",
            SQL_VALUES(sql_text(player_id)));
    db->sql.driver->remove_player(&db->sql, player, player_id, nothing_left);
    sql_run(&db->sql, "INSERT INTO erasures VALUES (?)", values);
    db->has_erased = true;
    return orders_append(db, player_id, player);
}

// A player who is gone already counts as erased: a commit that reported a failure may have reached the disk.
store_status erasing_erase(database *db, store_job *job) {
    int64_t player = players_row(db, job->identity.player.id);
    if (player) {
        if (!players_is_banned(db, player)) {
            standing_set_listed(db, player, false);
        }
        // Whoever asked may not wait for the answer, and the lobby must hear of it all the same.
        db->outside.last_order = erasing_remove(db, player, job->identity.player.id);
    }
    return STORE_OK;
}

static bool let_the_server_write(void *unused) {
    (void)unused;
    uv_sleep(LEFTOVER_PAUSE_MS);
    return true;
}

bool database_finish_erasing(database *db) {
    leftovers_clear(&db->sql, let_the_server_write, NULL);
    bool finished = !db->sql.error;
    sql_recover(&db->sql);
    return finished;
}
