#include <stdlib.h>

#include "common/games/games.h"
#include "server/store/blocklist.h"
#include "server/store/moderation_parts.h"
#include "server/store/names.h"

int64_t players_row(database *db, const char *player_id) {
    return sql_scalar(&db->sql, "SELECT id FROM players WHERE public_id = ?",
                      SQL_VALUES(sql_text(player_id)));
}

void players_read_columns(sqlite3_stmt *row, int column, player_record *player) {
    sql_column_copy(row, column, player->id, sizeof player->id);
    sql_column_copy(row, column + 1, player->name, sizeof player->name);
    player->bot = sqlite3_column_int(row, column + 2);
    player->house = (uint8_t)sqlite3_column_int(row, column + 3);
}

bool players_is_banned(database *db, int64_t player) {
    return sql_scalar(&db->sql, "SELECT ? IN bans", SQL_VALUES(sql_int(player)));
}

// `current` is the name that the player has, if any.
static bool is_allowed(database *db, const char *name, const char *current) {
    return !blocklist_refuses(db, name) && !names_is_reserved(&db->sql, name, current);
}

store_status players_create(database *db, store_job *job) {
    const store_identity *identity = &job->identity;
    const player_record *player = &identity->player;
    if (players_row(db, player->id)) {
        return STORE_OK;
    }
    if (!is_allowed(db, player->name, NULL)) {
        return STORE_NAME_BLOCKED;
    }
    if (names_is_taken(&db->sql, player->name, 0, NULL)) {
        return STORE_NAME_TAKEN;
    }
    char *key = name_key(player->name);
    sql_run(&db->sql,
            "INSERT INTO players (public_id, token_hash, name, name_key, bot, created_at_ms)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            SQL_VALUES(sql_text(player->id), sql_blob(identity->token_hash, TOKEN_HASH_BYTES),
                       sql_text(player->name), sql_text(key), sql_int(player->bot),
                       sql_int(identity->at_ms)));
    free(key);
    names_index(&db->sql, sqlite3_last_insert_rowid(db->sql.handle), player->name);
    return STORE_OK;
}

static void read_progress(database *db, int64_t player, player_progress *progress) {
    sqlite3_stmt *rows = sql_query(&db->sql, "SELECT game, level, stars, best FROM progress WHERE player = ?",
                                   SQL_VALUES(sql_int(player)));
    while (sql_next(&db->sql, rows)) {
        const game_def *game = games_find((const char *)sqlite3_column_text(rows, 0));
        if (game) {
            store_progress_add(progress,
                               (progress_entry){game, sqlite3_column_int(rows, 1),
                                                sqlite3_column_int(rows, 2), sqlite3_column_int64(rows, 3)});
        }
    }
}

static void read_best(database *db, int64_t player, board_key board, store_identity *identity) {
    sqlite3_stmt *row = sql_row(&db->sql, "SELECT score FROM bests WHERE board = ? AND player = ?",
                                SQL_VALUES(sql_int(boards_row(db, &board, false)), sql_int(player)));
    if (row && identity->best_count < MODE_BESTS_MAX) {
        identity->bests[identity->best_count++] =
            (mode_best){board.game, board.mode, sqlite3_column_int64(row, 0)};
    }
}

static void read_bests(database *db, int64_t player, store_identity *identity) {
    identity->best_count = 0;
    for (size_t i = 0; i < game_count; i++) {
        for (const game_mode *mode = games[i]->modes; mode < games[i]->modes + games[i]->mode_count; mode++) {
            if (mode->kind == MODE_FRESH) {
                board_key board = {
                    .game = games[i], .mode = mode, .rules = mode->rules, .bots = identity->player.bot};
                read_best(db, player, board, identity);
            }
        }
    }
}

store_status players_find(database *db, store_job *job) {
    sqlite3_stmt *row =
        sql_row(&db->sql, "SELECT public_id, name, bot, house, id FROM players WHERE token_hash = ?",
                SQL_VALUES(sql_blob(job->identity.token_hash, TOKEN_HASH_BYTES)));
    if (!row) {
        return STORE_NOT_FOUND;
    }
    int64_t player = sqlite3_column_int64(row, 4);
    if (players_is_banned(db, player)) {
        return STORE_BANNED;
    }
    players_read_columns(row, 0, &job->identity.player);
    read_progress(db, player, &job->identity.progress);
    read_bests(db, player, &job->identity);
    paused_read(db, player, &job->identity.shelf);
    return STORE_OK;
}

static store_status change_name(database *db, const char *player_id, const char *name, bool by_operator) {
    sqlite3_stmt *row = sql_row(&db->sql, "SELECT id, name FROM players WHERE public_id = ?",
                                SQL_VALUES(sql_text(player_id)));
    if (!row) {
        return STORE_NOT_FOUND;
    }
    int64_t player = sqlite3_column_int64(row, 0);
    char current[NAME_SIZE];
    sql_column_copy(row, 1, current, sizeof current);
    if (!by_operator && !is_allowed(db, name, current)) {
        return STORE_NAME_BLOCKED;
    }
    if (names_is_taken(&db->sql, name, player, current)) {
        return STORE_NAME_TAKEN;
    }
    names_change(&db->sql, player, name);
    return STORE_OK;
}

store_status players_set_name(database *db, const char *player_id, const char *name) {
    return change_name(db, player_id, name, true);
}

store_status players_rename(database *db, store_job *job) {
    return change_name(db, job->identity.player.id, job->identity.player.name, false);
}
