#include "server/store/board_cache.h"

#include <stdlib.h>
#include <string.h>

#include "server/system.h"

static void evict(board_cache *cache, cached_board *board) {
    ranking_free(&board->order);
    *board = cache->boards[--cache->count];
}

void board_cache_clear(board_cache *cache) {
    while (cache->count > 0) {
        evict(cache, &cache->boards[cache->count - 1]);
    }
}

void board_cache_undo(board_cache *cache) {
    for (size_t i = cache->count; i-- > 0;) {
        if (cache->boards[i].changed && cache->boards[i].used_in == cache->transaction_count) {
            evict(cache, &cache->boards[i]);
        }
    }
}

static uint64_t digest_bans(sql *db) {
    uint64_t digest = 0;
    sqlite3_stmt *rows = sql_query(db, "SELECT player FROM bans ORDER BY player", NULL);
    while (sql_next(db, rows)) {
        digest = (digest + (uint64_t)sqlite3_column_int64(rows, 0)) * UINT64_C(0x9e3779b97f4a7c15);
        digest ^= digest >> 32;
    }
    return digest;
}

// Retention, renaming and blocked words move nobody. An order that names no living player is an erasure or a
// removed score.
static void catch_up(board_cache *cache, sql *db, int64_t data_version) {
    bool rows_went = sql_scalar(db,
                                "SELECT 1 FROM orders WHERE id > ?"
                                " AND NOT EXISTS (SELECT 1 FROM players WHERE public_id = orders.player)",
                                SQL_VALUES(sql_int(cache->last_order)));
    int64_t last_order = sql_scalar(db, "SELECT max(id) FROM orders", NULL);
    uint64_t bans_digest = digest_bans(db);
    if (db->error) {
        return;
    }
    if (rows_went || bans_digest != cache->bans_digest) {
        board_cache_clear(cache);
    }
    cache->data_version = data_version;
    cache->last_order = last_order;
    cache->bans_digest = bans_digest;
}

void board_cache_begin(board_cache *cache, sql *db) {
    cache->transaction_count++;
    int64_t data_version = sql_scalar(db, "PRAGMA data_version", NULL);
    if (data_version != cache->data_version) {
        catch_up(cache, db, data_version);
    }
}

static bool same_board(const board_key *a, const board_key *b) {
    return a->mode == b->mode && a->level == b->level && a->bots == b->bots && a->period == b->period &&
           a->game == b->game && board_period_number(a) == board_period_number(b) &&
           memcmp(&a->rules, &b->rules, sizeof a->rules) == 0;
}

static void touch(const board_cache *cache, cached_board *board) {
    board->changed &= board->used_in == cache->transaction_count;
    board->used_in = cache->transaction_count;
}

cached_board *board_cache_find(board_cache *cache, const board_key *key) {
    for (size_t i = 0; i < cache->count; i++) {
        if (same_board(&cache->boards[i].key, key)) {
            touch(cache, &cache->boards[i]);
            return &cache->boards[i];
        }
    }
    return NULL;
}

static void make_room(board_cache *cache) {
    cached_board *oldest = &cache->boards[0];
    for (size_t i = 1; i < cache->count; i++) {
        if (cache->boards[i].used_in < oldest->used_in) {
            oldest = &cache->boards[i];
        }
    }
    evict(cache, oldest);
}

ranking_entry board_cache_entry(sqlite3_stmt *row) {
    return (ranking_entry){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                           sqlite3_column_int64(row, 2)};
}

static ranking read_order(sql *db, sqlite3_stmt *rows) {
    ranking_entry *entries = NULL;
    size_t count = 0;
    size_t capacity = 0;
    while (sql_next(db, rows)) {
        if (count == capacity) {
            capacity = 2 * capacity + 64;
            entries = system_reallocate(entries, capacity * sizeof *entries);
        }
        entries[count++] = board_cache_entry(rows);
    }
    ranking order = ranking_build(entries, db->error ? 0 : count);
    free(entries);
    return order;
}

cached_board *board_cache_load(board_cache *cache, sql *db, const board_key *key, int64_t id,
                               sqlite3_stmt *rows) {
    // It may hold rows that this transaction has written, so it goes if that is undone.
    cached_board board = {.key = *key, .id = id, .used_in = cache->transaction_count, .changed = true};
    board.order = read_order(db, rows);
    if (db->error) {
        return NULL;
    }
    if (cache->count == BOARDS_CACHED_MAX) {
        make_room(cache);
    }
    cache->load_count++;
    cache->boards[cache->count] = board;
    return &cache->boards[cache->count++];
}

void board_cache_replace(board_cache *cache, cached_board *board, const ranking_entry *before,
                         const ranking_entry *after) {
    touch(cache, board);
    board->changed = true;
    if (before && !ranking_remove(&board->order, *before)) {
        evict(cache, board);
    } else if (after) {
        ranking_insert(&board->order, *after);
    }
}
