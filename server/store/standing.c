// Who stands on the orders in memory, as the operator's commands change it from another process. Loading a
// large board stalls the store, so none is loaded again for that.
#include <stdlib.h>

#include "common/games/games.h"
#include "server/base/system.h"
#include "server/store/moderation_parts.h"

static void set_entry_listed(database *db, cached_board *board, sqlite3_stmt *row, bool listed) {
    if (board) {
        ranking_entry entry = board_cache_entry(row);
        board_cache_replace(&db->cache, board, listed ? NULL : &entry, listed ? &entry : NULL);
    }
}

void standing_set_listed(database *db, int64_t player, bool listed) {
    sqlite3_stmt *rows = sql_query(&db->sql,
                                   "SELECT score, at_ms, run, player, board FROM bests"
                                   " WHERE player = ?1 AND last_day >= ?2 AND ?1 NOT IN erasures",
                                   SQL_VALUES(sql_int(player), sql_int(board_cache_oldest_day(&db->cache))));
    while (sql_next(&db->sql, rows)) {
        set_entry_listed(db, board_cache_find_id(&db->cache, sqlite3_column_int64(rows, 4)), rows, listed);
    }
    rows = sql_query(&db->sql, "SELECT " LADDER_RUNG ", game, bots FROM ratings WHERE player = ?",
                     SQL_VALUES(sql_int(player)));
    while (sql_next(&db->sql, rows)) {
        board_key ladder = {.game = games_find((const char *)sqlite3_column_text(rows, 4)),
                            .bots = sqlite3_column_int(rows, 5)};
        set_entry_listed(db, board_cache_find(&db->cache, &ladder), rows, listed);
    }
}

static void read_bans(sql *db, outside_view *view) {
    size_t count = (size_t)sql_scalar(db, "SELECT count(*) FROM bans", NULL);
    view->bans = system_allocate(count * sizeof *view->bans);
    sqlite3_stmt *rows = sql_query(db, "SELECT player FROM bans ORDER BY player", NULL);
    while (view->ban_count < count && sql_next(db, rows)) {
        view->bans[view->ban_count++] = sqlite3_column_int64(rows, 0);
    }
}

// For the players who are banned in `view` and not in `other`.
static void set_difference_listed(database *db, const outside_view *view, const outside_view *other,
                                  bool listed) {
    size_t at = 0;
    for (size_t i = 0; i < view->ban_count; i++) {
        while (at < other->ban_count && other->bans[at] < view->bans[i]) {
            at++;
        }
        if (at == other->ban_count || other->bans[at] != view->bans[i]) {
            standing_set_listed(db, view->bans[i], listed);
        }
    }
}

// After an erasure or a removed score.
static void follow_withdrawals(database *db) {
    sqlite3_stmt *rows =
        sql_query(&db->sql, "SELECT DISTINCT withdrawn FROM orders WHERE id > ? AND withdrawn",
                  SQL_VALUES(sql_int(db->outside.last_order)));
    while (sql_next(&db->sql, rows)) {
        int64_t player = sqlite3_column_int64(rows, 0);
        board_cache_purge(&db->cache, player);
        if (!players_is_banned(db, player)) {
            standing_set_listed(db, player, true);
        }
    }
}

static bool has_missed_orders(database *db) {
    return sql_scalar(&db->sql, "SELECT min(id) FROM orders", NULL) > db->outside.last_order + 1;
}

void standing_catch_up(database *db) {
    outside_view now = {.data_version = sql_scalar(&db->sql, "PRAGMA data_version", NULL)};
    if (db->sql.error || now.data_version == db->outside.data_version) {
        return;
    }
    if (has_missed_orders(db)) {
        board_cache_clear(&db->cache);
    }
    now.last_order = sql_scalar(&db->sql, "SELECT max(id) FROM orders", NULL);
    read_bans(&db->sql, &now);
    set_difference_listed(db, &now, &db->outside, false);
    set_difference_listed(db, &db->outside, &now, true);
    follow_withdrawals(db);
    // After a failure the boards changed so far are dropped, and the others still match the earlier view.
    free(db->sql.error ? now.bans : db->outside.bans);
    if (!db->sql.error) {
        db->outside = now;
    }
}
