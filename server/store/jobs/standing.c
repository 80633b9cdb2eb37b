// Loading the orders in memory, and following the operator's commands, which change them from another
// process. Loading a large board stalls the store, so none is loaded again for that.
#include <stdlib.h>

#include "common/base/system.h"
#include "common/games/games.h"
#include "server/store/jobs/jobs.h"

ranking_entry standing_entry(sql_rows *row) {
    return (ranking_entry){sql_column_int(row, 0), sql_column_int(row, 1), (uint32_t)sql_column_int(row, 2),
                           (uint32_t)sql_column_int(row, 3)};
}

// A provisional rating counts for less than any established one.
ranking_entry standing_rung(sql_rows *row, int64_t at_ms) {
    int64_t handicap = sql_column_int(row, 1) <= at_ms ? INT32_MAX : 0;
    uint32_t player = (uint32_t)sql_column_int(row, 2);
    return (ranking_entry){.score = sql_column_int(row, 0) - handicap, .run = player, .player = player};
}

cached_board *standing_load(database *db, const board_key *key, int64_t id, sql_rows *rows) {
    ranking_entry *entries = NULL;
    size_t count = 0;
    size_t capacity = 0;
    while (sql_next(&db->sql, rows)) {
        entries = system_grow(entries, count, &capacity, sizeof *entries);
        entries[count++] = key->mode ? standing_entry(rows) : standing_rung(rows, key->at_ms);
    }
    cached_board *board =
        db->sql.error ? NULL : board_cache_add(&db->cache, key, id, ranking_build(entries, count));
    free(entries);
    return board;
}

int64_t standing_cut(const ranking *order, store_cut *cut, int64_t offset, int64_t limit,
                     ranking_page *page) {
    if (cut->is_whole) {
        ranking_read_frozen(order, &cut->frozen, offset, page);
        return (int64_t)cut->frozen->count;
    }
    ranking_read_page(order, offset, limit, page);
    return (int64_t)order->count;
}

static void set_entry_listed(database *db, cached_board *board, sql_rows *row, bool listed) {
    if (board) {
        ranking_entry entry = board->id ? standing_entry(row) : standing_rung(row, board->as_of_ms);
        board_cache_replace(&db->cache, board, listed ? NULL : &entry, listed ? &entry : NULL);
    }
}

void standing_set_listed(database *db, int64_t player, bool listed) {
    if (board_cache_count(&db->cache) == 0) {
        return;
    }
    sql_rows *rows = sql_query(&db->sql,
                               "SELECT score, at_ms, run, player, board FROM bests"
                               " WHERE player = ?1 AND last_day >= ?2 AND ?1 NOT" IN_ERASURES,
                               SQL_VALUES(sql_int(player), sql_int(board_cache_oldest_day(&db->cache))));
    while (sql_next(&db->sql, rows)) {
        set_entry_listed(db, board_cache_find_id(&db->cache, sql_column_int(rows, 4)), rows, listed);
    }
    rows = sql_query(&db->sql, "SELECT " LADDER_RUNG ", game, bots FROM ratings WHERE player = ?",
                     SQL_VALUES(sql_int(player)));
    while (sql_next(&db->sql, rows)) {
        board_key ladder = {.game = games_find(sql_column_text(rows, 3)), .bots = sql_column_int(rows, 4)};
        set_entry_listed(db, board_cache_find(&db->cache, &ladder), rows, listed);
    }
}

static void read_bans(sql *db, outside_view *view) {
    size_t count = (size_t)sql_scalar(db, "SELECT count(*) FROM bans", NULL);
    view->bans = system_allocate(count * sizeof *view->bans);
    view->ban_count = sql_integers(db, "SELECT player FROM bans ORDER BY player", NULL, view->bans, count);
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

// After an erasure, a removed score or a move between boards.
static void follow_withdrawals(database *db) {
    sql_rows *rows =
        sql_query(&db->sql, "SELECT DISTINCT withdrawn FROM orders WHERE id > ? AND withdrawn != 0",
                  SQL_VALUES(sql_int(db->outside.last_order)));
    while (sql_next(&db->sql, rows)) {
        int64_t player = sql_column_int(rows, 0);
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
    outside_view now = {.version = db->sql.driver->outside_version(&db->sql)};
    if (db->sql.error || now.version == db->outside.version) {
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
