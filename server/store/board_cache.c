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

// Of the weeks and days before a newly loaded one, only the last is still asked for.
static void drop_outdated(board_cache *cache, const board_key *newest) {
    for (size_t i = cache->count; i-- > 0;) {
        const board_key *key = &cache->boards[i].key;
        if (key->period == newest->period && board_period_number(key) + 1 < board_period_number(newest)) {
            evict(cache, &cache->boards[i]);
        }
    }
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
    drop_outdated(cache, key);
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
