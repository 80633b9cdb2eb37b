// What a returning player is handed: their progress, their bests, and the runs that they have put aside.
#include "common/games/games.h"
#include "server/store/jobs/staff.h"

store_status belongings_save_paused(database *db, store_job *job) {
    const store_paused *paused = &job->paused;
    int64_t player = players_row(db, paused->player_id);
    if (player) {
        sql_run(&db->sql,
                "INSERT INTO paused_runs (player, game, version, at_ms, snapshot) VALUES (?1, ?2, ?3, ?4, ?5)"
                " ON CONFLICT (player, game) DO UPDATE SET version = ?3, at_ms = ?4, snapshot = ?5"
                " WHERE paused_runs.version < ?3",
                SQL_VALUES(sql_int(player), sql_text(paused->game->id), sql_int(paused->version),
                           sql_int(paused->at_ms), sql_text(paused->snapshot)));
    }
    return STORE_OK;
}

static void read_paused(database *db, int64_t player, store_shelf *shelf) {
    sql_rows *rows = sql_query(&db->sql, "SELECT game, version, snapshot FROM paused_runs WHERE player = ?",
                               SQL_VALUES(sql_int(player)));
    while (sql_next(&db->sql, rows)) {
        store_paused paused = {
            .game = games_find(sql_column_text(rows, 0)),
            .version = sql_column_int(rows, 1),
            .snapshot = (char *)sql_column_text(rows, 2),
        };
        if (paused.game) {
            store_shelf_put(shelf, &paused);
        }
    }
}

static void read_progress(database *db, int64_t player, player_progress *progress) {
    sql_rows *rows = sql_query(&db->sql, "SELECT game, level, stars, best FROM progress WHERE player = ?",
                               SQL_VALUES(sql_int(player)));
    while (sql_next(&db->sql, rows)) {
        const game_def *game = games_find(sql_column_text(rows, 0));
        if (game) {
            store_progress_add(progress,
                               (progress_entry){game, (int32_t)sql_column_int(rows, 1),
                                                (int32_t)sql_column_int(rows, 2), sql_column_int(rows, 3)});
        }
    }
}

static void read_best(database *db, int64_t player, board_key board, store_identity *identity) {
    sql_rows *row = sql_row(&db->sql, "SELECT score FROM bests WHERE board = ? AND player = ?",
                            SQL_VALUES(sql_int(boards_row(db, &board, false)), sql_int(player)));
    if (row && identity->best_count < MODE_BESTS_MAX) {
        identity->bests[identity->best_count++] = (mode_best){board.game, board.mode, sql_column_int(row, 0)};
    }
}

static void read_bests(database *db, int64_t player, store_identity *identity) {
    identity->best_count = 0;
    for (size_t i = 0; i < game_count; i++) {
        for (const game_mode *mode = games[i]->modes; mode < games[i]->modes + games[i]->mode_count; mode++) {
            if (mode->kind == MODE_FRESH) {
                board_key board = {.game = games[i],
                                   .mode = mode,
                                   .rules = mode->rules,
                                   .bots = player_is_among_bots(&identity->player)};
                read_best(db, player, board, identity);
            }
        }
    }
}

store_status belongings_find_player(database *db, store_job *job) {
    int64_t player = sql_scalar(&db->sql, "SELECT id FROM players WHERE token_hash = ?",
                                SQL_VALUES(sql_blob(job->identity.token_hash, TOKEN_HASH_BYTES)));
    player_file file;
    if (!staff_read_file(db, player, &file)) {
        return STORE_NOT_FOUND;
    }
    // A ban that has just ended may wait a second to be lifted, and its player need not.
    if (file.banned && (!file.ban.until_ms || file.ban.until_ms > job->actor.at_ms)) {
        job->identity.ban = file.ban;
        return STORE_BANNED;
    }
    job->identity.player = file.player;
    read_progress(db, player, &job->identity.progress);
    read_bests(db, player, &job->identity);
    read_paused(db, player, &job->identity.shelf);
    return STORE_OK;
}
