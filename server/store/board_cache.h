// The orders of the leaderboards and ladders in use. The tables `bests` and `ratings` are the truth; an order
// is loaded when first needed, and then kept in step. Banned players are in the tables but never in an order.
#pragma once

#include "server/store/ranking.h"
#include "server/store/sql.h"
#include "server/store/store.h"

enum {
    BOARDS_CACHED_MAX = 256
};

typedef struct cached_board {
    board_key key;   // With no mode, it is the game's ladder.
    int64_t id;      // A leaderboard's row.
    int64_t used_in; // The transaction that last used it,
    bool changed;    // and whether that one changed it.
    ranking order;
} cached_board;

typedef struct board_cache {
    int64_t transaction_count;
    int64_t load_count;
    size_t count;
    cached_board boards[BOARDS_CACHED_MAX];
} board_cache;

// Drops the orders that the transaction now undone had changed.
void board_cache_undo(board_cache *cache);
void board_cache_clear(board_cache *cache);

// A board lasts until the next one is loaded. Null if it is not in memory.
cached_board *board_cache_find(board_cache *cache, const board_key *key);
// Loads an order from rows of score, time and run. Null on a failure.
cached_board *board_cache_load(board_cache *cache, sql *db, const board_key *key, int64_t id,
                               sqlite3_stmt *rows);
ranking_entry board_cache_entry(sqlite3_stmt *row);

// Either entry may be null. If `before` is not there, the table was edited by hand: the board is dropped, to
// be loaded again.
void board_cache_replace(board_cache *cache, cached_board *board, const ranking_entry *before,
                         const ranking_entry *after);
