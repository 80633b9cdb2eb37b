// The orders of the leaderboards and ladders in use. The tables `bests` and `ratings` are the truth; an order
// is loaded when first needed, and then kept in step until its period is outdated. Banned and erased players
// may be in the tables but are never in an order.
#pragma once

#include "server/store/ranks/ranking.h"
#include "server/store/records.h"

enum {
    PAST_BOARDS_MAX = 16,
    BOARD_NAME_SIZE = 96,
    BOARD_ID_TEXT_SIZE = 24,
};

typedef struct cached_board {
    char name[BOARD_NAME_SIZE];
    char id_text[BOARD_ID_TEXT_SIZE];
    int64_t id; // A leaderboard's row; 0 for a ladder.
    board_period period;
    int64_t last_day;
    int64_t changed_in; // The transaction that last changed it.
    int64_t as_of_ms;   // A ladder's: the time by which it tells who is provisional.
    ranking order;
} cached_board;

typedef struct board_cache {
    int64_t transaction_count;
    int64_t load_count;
    struct board_index *index;
} board_cache;

void board_cache_open(board_cache *cache);
void board_cache_close(board_cache *cache);
size_t board_cache_count(const board_cache *cache);

// Drops the orders that the transaction now undone had changed.
void board_cache_undo(board_cache *cache);
void board_cache_clear(board_cache *cache);

// No board in memory has an earlier last day.
int64_t board_cache_oldest_day(const board_cache *cache);

// A key with no mode is the game's ladder. A board lasts until the next one is loaded. Null if it is not in
// memory.
cached_board *board_cache_find(const board_cache *cache, const board_key *key);
cached_board *board_cache_find_id(const board_cache *cache, int64_t id);
// Takes over an order that has just been loaded.
cached_board *board_cache_add(board_cache *cache, const board_key *key, int64_t id, ranking order);
// For a board just loaded whose period is over: of those, only the latest few to be loaded are kept.
void board_cache_mark_past(board_cache *cache, const cached_board *board);

// Either entry may be null. If `before` is not there, the table was edited by hand: the board is dropped, to
// be loaded again.
void board_cache_replace(board_cache *cache, cached_board *board, const ranking_entry *before,
                         const ranking_entry *after);
// Takes a player out of every order by reading them all, for when the tables no longer say where they stood.
void board_cache_purge(board_cache *cache, int64_t player);
