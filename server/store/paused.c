// The runs that players have put aside.
#include "common/games/games.h"
#include "server/store/jobs.h"

store_status paused_save(database *db, store_job *job) {
    const store_paused *paused = &job->paused;
    int64_t player = players_row(db, paused->player_id);
    if (player) {
        sql_run(&db->sql,
                "INSERT INTO paused_runs (player, game, version, at_ms, snapshot) VALUES (?1, ?2, ?3, ?4, ?5)"
                " ON CONFLICT DO UPDATE SET version = ?3, at_ms = ?4, snapshot = ?5 WHERE version < ?3",
                SQL_VALUES(sql_int(player), sql_text(paused->game->id), sql_int(paused->version),
                           sql_int(paused->at_ms), sql_text(paused->snapshot)));
    }
    return STORE_OK;
}

void paused_read(database *db, int64_t player, store_shelf *shelf) {
    sqlite3_stmt *rows =
        sql_query(&db->sql, "SELECT game, version, snapshot FROM paused_runs WHERE player = ?",
                  SQL_VALUES(sql_int(player)));
    while (sql_next(&db->sql, rows)) {
        store_paused paused = {
            .game = games_find((const char *)sqlite3_column_text(rows, 0)),
            .version = sqlite3_column_int64(rows, 1),
            .snapshot = (char *)sqlite3_column_text(rows, 2),
        };
        if (paused.game) {
            store_shelf_put(shelf, &paused);
        }
    }
}
