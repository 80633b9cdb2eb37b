// Who a player is, and their name.
#include <stdlib.h>

#include "common/protocol/name_looks.h"
#include "server/store/jobs/blocklist.h"
#include "server/store/jobs/jobs.h"
#include "server/store/jobs/names.h"

int64_t players_row(database *db, const char *player_id) {
    return sql_scalar(&db->sql, "SELECT id FROM players WHERE public_id = ?",
                      SQL_VALUES(sql_text(player_id)));
}

player_record players_read(sql_rows *row, int column) {
    player_record player = {.bot = sql_column_int(row, column + 2),
                            .house = (uint8_t)sql_column_int(row, column + 3)};
    sql_column_copy(row, column, player.id, sizeof player.id);
    sql_column_copy(row, column + 1, player.name, sizeof player.name);
    return player;
}

bool players_is_banned(database *db, int64_t player) {
    return sql_scalar(&db->sql, "SELECT 1 FROM bans WHERE player = ?", SQL_VALUES(sql_int(player)));
}

bool players_is_moved(database *db, int64_t player) {
    return sql_scalar(&db->sql, "SELECT moved FROM players WHERE id = ?", SQL_VALUES(sql_int(player)));
}

// `current` is the name that the player has, if any.
static bool is_allowed(database *db, const char *name, const char *current) {
    return !blocklist_refuses(&db->sql, name) && !names_is_reserved(&db->sql, name, current);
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
    int64_t row = sql_insert(
        &db->sql,
        "INSERT INTO players (public_id, token_hash, name, name_key, bot, created_at_ms)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        SQL_VALUES(sql_text(player->id), sql_blob(identity->token_hash, TOKEN_HASH_BYTES),
                   sql_text(player->name), sql_text(key), sql_int(player->bot), sql_int(identity->at_ms)));
    free(key);
    names_index(&db->sql, row, player->name);
    return STORE_OK;
}

static void remember_name(database *db, const store_job *job, int64_t player, const char *name) {
    sql_run(&db->sql, "INSERT INTO past_names (player, name, until_ms, imposed) VALUES (?, ?, ?, ?)",
            SQL_VALUES(sql_int(player), sql_text(name), sql_int(job->actor.at_ms),
                       sql_int(job->kind == STORE_IMPOSE_NAME)));
    sql_run(&db->sql,
            "DELETE FROM past_names WHERE player = ?1 AND id <="
            " (SELECT id FROM past_names WHERE player = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)",
            SQL_VALUES(sql_int(player), sql_int(PAST_NAMES_MAX)));
}

store_status players_set_name(database *db, store_job *job, const char *player_id, const char *name) {
    sql_rows *row = sql_row(&db->sql, "SELECT id, name, name_locked FROM players WHERE public_id = ?",
                            SQL_VALUES(sql_text(player_id)));
    if (!row) {
        return STORE_NOT_FOUND;
    }
    int64_t player = sql_column_int(row, 0);
    char current[NAME_SIZE];
    sql_column_copy(row, 1, current, sizeof current);
    if (job->kind != STORE_IMPOSE_NAME && sql_column_int(row, 2)) {
        return STORE_NAME_LOCKED;
    }
    if (job->kind != STORE_IMPOSE_NAME && !is_allowed(db, name, current)) {
        return STORE_NAME_BLOCKED;
    }
    if (names_is_taken(&db->sql, name, player, current)) {
        return STORE_NAME_TAKEN;
    }
    if (!text_equal(name, current)) {
        remember_name(db, job, player, current);
    }
    names_change(&db->sql, player, name);
    return STORE_OK;
}

store_status players_rename(database *db, store_job *job) {
    return players_set_name(db, job, job->identity.player.id, job->identity.player.name);
}

// A house bot's key ends in a tab, so a player may share its name; then the player is meant. So is the one
// who spells a name just so, whose key may be out of date because another has the new one.
int64_t players_identify(database *db, const char *id_or_name) {
    char *key = name_key(id_or_name);
    int64_t found = sql_scalar(
        &db->sql,
        "SELECT id FROM players WHERE public_id = ?1 OR name_key IN (trim(?2), trim(?2) || '\t')"
        " OR (id IN (SELECT player FROM name_looks WHERE look = ?3) AND name = ?1)"
        " ORDER BY public_id != ?1, house, name != ?1",
        SQL_VALUES(sql_text(id_or_name), sql_text(key), sql_int(name_looks_of(id_or_name).hashes[0])));
    sql_rest(&db->sql);
    free(key);
    return found;
}
