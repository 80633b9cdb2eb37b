// Finding players for the operator, and changing how they stand.
#include "server/store/moderation.h"

#include <stdlib.h>

#include "common/protocol/name_looks.h"
#include "server/store/blocklist.h"
#include "server/store/moderation_parts.h"

#define SELECT_FILES                                                                                         \
    "SELECT public_id, name, bot, house, id, created_at_ms, id IN bans,"                                     \
    " (SELECT count(*) FROM runs WHERE player = players.id) FROM players"

void moderation_begin(database *db, bool writes) {
    sql_script(&db->sql, writes ? "BEGIN IMMEDIATE" : "BEGIN");
}

bool moderation_commit(database *db) {
    sql_rest(&db->sql);
    sql_script(&db->sql, "COMMIT");
    bool committed = !db->sql.error;
    sql_recover(&db->sql);
    board_cache_clear(&db->cache);
    return committed;
}

static player_file file_of(sqlite3_stmt *row) {
    player_file file = {
        .row = sqlite3_column_int64(row, 4),
        .created_at_ms = sqlite3_column_int64(row, 5),
        .banned = sqlite3_column_int(row, 6),
        .runs = sqlite3_column_int64(row, 7),
    };
    players_read_columns(row, 0, &file.player);
    return file;
}

// A house bot's key ends in a tab, so a player may share its name; then the player is meant. So is the one
// who spells a name just so, whose key may be out of date because another has the new one.
bool moderation_identify(database *db, const char *id_or_name, player_file *file) {
    char *key = name_key(id_or_name);
    sqlite3_stmt *row = sql_row(
        &db->sql,
        SELECT_FILES " WHERE public_id = ?1 OR name_key IN (trim(?2), trim(?2) || char(9))"
                     " OR (id IN (SELECT player FROM name_looks WHERE look = ?3) AND name = ?1)"
                     " ORDER BY public_id != ?1, house, name != ?1",
        SQL_VALUES(sql_text(id_or_name), sql_text(key), sql_int(name_looks_of(id_or_name).hashes[0])));
    if (row) {
        *file = file_of(row);
    }
    free(key);
    return row != NULL;
}

void moderation_search(database *db, const char *text, player_visitor *visit, void *context) {
    char *key = name_key(text);
    sqlite3_stmt *rows = sql_query(
        &db->sql, SELECT_FILES " WHERE NOT house AND (public_id = ? OR instr(name_key, ?)) ORDER BY name_key",
        SQL_VALUES(sql_text(text), sql_text(key)));
    while (sql_next(&db->sql, rows)) {
        player_file file = file_of(rows);
        visit(context, &file);
    }
    free(key);
}

void moderation_search_pattern(database *db, const char *pattern, player_visitor *visit, void *context) {
    sqlite3_stmt *rows =
        sql_query(&db->sql, "SELECT name, public_id FROM players WHERE NOT house ORDER BY name_key", NULL);
    while (sql_next(&db->sql, rows)) {
        player_file file;
        if (blocklist_matches(pattern, (const char *)sqlite3_column_text(rows, 0)) &&
            moderation_identify(db, (const char *)sqlite3_column_text(rows, 1), &file)) {
            visit(context, &file);
        }
    }
}

void moderation_set_banned(database *db, const player_file *file, bool banned) {
    sql_run(&db->sql, banned ? "INSERT OR IGNORE INTO bans VALUES (?)" : "DELETE FROM bans WHERE player = ?",
            SQL_VALUES(sql_int(file->row)));
    orders_append(db, file->player.id);
}

bool moderation_rename(database *db, const player_file *file, const char *name) {
    bool renamed = players_set_name(db, file->player.id, name) == STORE_OK;
    if (renamed) {
        orders_append(db, file->player.id);
    }
    return renamed;
}

void moderation_erase_player(database *db, const player_file *file) {
    erasing_remove(db, file->row);
}

void moderation_visit_board(database *db, const board_key *key, void (*visit)(const board_entry *entry)) {
    sqlite3_stmt *rows =
        sql_query(&db->sql,
                  "SELECT rank() OVER (ORDER BY bests.score DESC), bests.score, at_ms, runs.public_id,"
                  " players.public_id, name, bot, house"
                  " FROM bests JOIN runs ON runs.id = run JOIN players ON players.id = bests.player"
                  " WHERE board = ? AND bests.player NOT IN bans ORDER BY bests.score DESC, at_ms, run",
                  SQL_VALUES(sql_int(boards_row(db, key, false))));
    while (sql_next(&db->sql, rows)) {
        board_entry entry = {.rank = sqlite3_column_int64(rows, 0),
                             .score = sqlite3_column_int64(rows, 1),
                             .at_ms = sqlite3_column_int64(rows, 2)};
        sql_column_copy(rows, 3, entry.run_id, sizeof entry.run_id);
        players_read_columns(rows, 4, &entry.player);
        visit(&entry);
    }
}
