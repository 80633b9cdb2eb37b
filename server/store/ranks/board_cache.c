#include "server/store/ranks/board_cache.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/base/system.h"
#include "common/base/table.h"

typedef struct board_index {
    table by_name;
    table by_id;                       // Without the ladders.
    int64_t oldest_day[PERIOD_COUNT];  // No board of the period has an earlier last day.
    int64_t past_ids[PAST_BOARDS_MAX]; // A ring.
    size_t past_count;
} board_index;

static const int64_t period_days[PERIOD_COUNT] = {[PERIOD_MONTH] = 31, [PERIOD_WEEK] = 7, [PERIOD_DAY] = 1};

// The rules of a ranked run are never a client's choice, so a short hash tells them apart.
static void write_name(const board_key *key, char name[BOARD_NAME_SIZE]) {
    static const unsigned char no_secret[crypto_shorthash_KEYBYTES];
    uint64_t rules;
    crypto_shorthash((unsigned char *)&rules, (const unsigned char *)&key->rules, sizeof key->rules,
                     no_secret);
    (void)snprintf(name, BOARD_NAME_SIZE, "%p %p %" PRIx64 " %d %d %d %" PRId64, (const void *)key->game,
                   (const void *)key->mode, rules, key->level, key->bots, key->period, board_last_day(key));
}

static void write_id(int64_t id, char text[BOARD_ID_TEXT_SIZE]) {
    (void)snprintf(text, BOARD_ID_TEXT_SIZE, "%" PRId64, id);
}

cached_board *board_cache_find(const board_cache *cache, const board_key *key) {
    char name[BOARD_NAME_SIZE];
    write_name(key, name);
    return table_get(&cache->index->by_name, name);
}

cached_board *board_cache_find_id(const board_cache *cache, int64_t id) {
    char text[BOARD_ID_TEXT_SIZE];
    write_id(id, text);
    return table_get(&cache->index->by_id, text);
}

static void evict(board_cache *cache, cached_board *board) {
    table_remove(&cache->index->by_name, board->name);
    table_remove(&cache->index->by_id, board->id_text);
    ranking_free(&board->order);
    free(board);
}

typedef bool board_test(const cached_board *board, const void *context);

static void evict_where(board_cache *cache, board_test *goes, const void *context) {
    size_t count = board_cache_count(cache);
    void **boards = table_values(&cache->index->by_name);
    for (size_t i = 0; i < count; i++) {
        if (!goes || goes(boards[i], context)) {
            evict(cache, boards[i]);
        }
    }
    free((void *)boards);
}

void board_cache_clear(board_cache *cache) {
    evict_where(cache, NULL, NULL);
    for (int period = 0; period < PERIOD_COUNT; period++) {
        cache->index->oldest_day[period] = BOARD_NEVER_CLOSES;
    }
}

void board_cache_open(board_cache *cache) {
    cache->index = system_allocate(sizeof *cache->index);
    board_cache_clear(cache);
}

void board_cache_close(board_cache *cache) {
    board_cache_clear(cache);
    table_free(&cache->index->by_name);
    table_free(&cache->index->by_id);
    free(cache->index);
}

size_t board_cache_count(const board_cache *cache) {
    return cache->index->by_name.count;
}

static bool was_just_changed(const cached_board *board, const void *cache) {
    return board->changed_in == ((const board_cache *)cache)->transaction_count;
}

void board_cache_undo(board_cache *cache) {
    evict_where(cache, was_just_changed, cache);
}

// Of the periods before a newly loaded one, only the last is still asked for much.
static int64_t oldest_day_wanted(const cached_board *newest) {
    return newest->last_day - period_days[newest->period];
}

static bool is_outdated(const cached_board *board, const void *context) {
    const cached_board *newest = context;
    return board->period == newest->period && board->last_day < oldest_day_wanted(newest);
}

static void drop_outdated(board_cache *cache, const cached_board *newest) {
    int64_t *oldest_day = &cache->index->oldest_day[newest->period];
    if (*oldest_day < oldest_day_wanted(newest)) {
        evict_where(cache, is_outdated, newest);
        *oldest_day = oldest_day_wanted(newest);
    }
    *oldest_day = min_i64(*oldest_day, newest->last_day);
}

int64_t board_cache_oldest_day(const board_cache *cache) {
    const int64_t *days = cache->index->oldest_day;
    return min_i64(days[PERIOD_MONTH], min_i64(days[PERIOD_WEEK], days[PERIOD_DAY]));
}

cached_board *board_cache_add(board_cache *cache, const board_key *key, int64_t id, ranking order) {
    cached_board *board = system_allocate(sizeof *board);
    *board = (cached_board){.id = id, .period = key->period, .last_day = board_last_day(key), .order = order};
    board->as_of_ms = key->at_ms;
    // It may hold rows that this transaction has written, so it goes if that is undone.
    board->changed_in = cache->transaction_count;
    drop_outdated(cache, board);
    write_name(key, board->name);
    table_put(&cache->index->by_name, board->name, board);
    if (id) {
        write_id(id, board->id_text);
        table_put(&cache->index->by_id, board->id_text, board);
    }
    cache->load_count++;
    return board;
}

void board_cache_mark_past(board_cache *cache, const cached_board *board) {
    int64_t *slot = &cache->index->past_ids[cache->index->past_count++ % PAST_BOARDS_MAX];
    cached_board *oldest = board_cache_find_id(cache, *slot);
    if (oldest && oldest != board) {
        evict(cache, oldest);
    }
    *slot = board->id;
}

void board_cache_replace(board_cache *cache, cached_board *board, const ranking_entry *before,
                         const ranking_entry *after) {
    board->changed_in = cache->transaction_count;
    if (before && !ranking_remove(&board->order, *before)) {
        evict(cache, board);
    } else if (after) {
        ranking_insert(&board->order, *after);
    }
}

void board_cache_purge(board_cache *cache, int64_t player) {
    size_t cursor = 0;
    for (cached_board *board; (board = table_next(&cache->index->by_name, &cursor));) {
        const ranking_entry *entry = ranking_find_player(&board->order, player);
        if (entry) {
            board_cache_replace(cache, board, entry, NULL);
        }
    }
}
