// Who stands on the orders in memory, as the operator's commands change it from another process. Loading a
// large board stalls the store, so that is left for when rows have gone without trace.
#include <stdlib.h>

#include "server/store/jobs.h"
#include "server/system.h"

void standing_set_listed(database *db, int64_t player, bool listed) {
    for (size_t i = db->cache.count; i-- > 0;) {
        cached_board *board = &db->cache.boards[i];
        ranking_entry entry;
        if ((board->key.mode ? boards_find_best : ladder_find_rung)(db, board, player, &entry)) {
            board_cache_replace(&db->cache, board, listed ? NULL : &entry, listed ? &entry : NULL);
        }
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

// An order that names no living player is an erasure or a removed score.
static bool rows_have_gone(database *db) {
    return sql_scalar(&db->sql,
                      "SELECT 1 FROM orders WHERE id > ?"
                      " AND NOT EXISTS (SELECT 1 FROM players WHERE public_id = orders.player)",
                      SQL_VALUES(sql_int(db->outside.last_order)));
}

void standing_catch_up(database *db) {
    outside_view now = {.data_version = sql_scalar(&db->sql, "PRAGMA data_version", NULL)};
    if (db->sql.error || now.data_version == db->outside.data_version) {
        return;
    }
    if (rows_have_gone(db)) {
        board_cache_clear(&db->cache);
    }
    now.last_order = sql_scalar(&db->sql, "SELECT max(id) FROM orders", NULL);
    read_bans(&db->sql, &now);
    set_difference_listed(db, &now, &db->outside, false);
    set_difference_listed(db, &db->outside, &now, true);
    // After a failure the boards changed so far are dropped, and the others still match the earlier view.
    free(db->sql.error ? now.bans : db->outside.bans);
    if (!db->sql.error) {
        db->outside = now;
    }
}
