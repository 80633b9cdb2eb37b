// One leaderboard's order, in memory. SQL can only count the rows above a score one by one; here a rank or
// a deep page costs about the same at any size. A zeroed ranking is empty.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Highest score first, then earliest, then the run that was stored first. Rows' numbers are short, to save
// memory: four billion runs would fill terabytes.
typedef struct ranking_entry {
    int64_t score;
    int64_t at_ms;
    uint32_t run;
    uint32_t player;
} ranking_entry;

// A sorted list, cut into blocks so that an insertion moves little.
typedef struct ranking {
    struct ranking_block *blocks;
    size_t block_count;
    size_t count;
} ranking;

enum {
    RANKING_PAGE_MAX = 200
};

typedef struct ranking_page {
    size_t count;
    ranking_entry entries[RANKING_PAGE_MAX];
    int64_t ranks[RANKING_PAGE_MAX];
} ranking_page;

typedef struct frozen_ranking {
    size_t count;
    ranking_entry entries[];
} frozen_ranking;

// Makes a ranking of entries in any order, and leaves them sorted.
ranking ranking_build(ranking_entry *entries, size_t count);
void ranking_insert(ranking *list, ranking_entry entry);
// Returns whether the entry was there.
bool ranking_remove(ranking *list, ranking_entry entry);
// Reads the whole list. Null if the player is not on it.
const ranking_entry *ranking_find_player(const ranking *list, int64_t player);
// How many entries come before this one.
size_t ranking_position(const ranking *list, ranking_entry entry);
// 1, and one more for each higher score.
int64_t ranking_rank(const ranking *list, int64_t score);
// Copies up to `limit` entries from `offset` on, and returns how many.
size_t ranking_read(const ranking *list, size_t offset, size_t limit, ranking_entry *entries);
// The same, with their ranks.
void ranking_read_page(const ranking *list, int64_t offset, int64_t limit, ranking_page *page);
// The same, from the list as it stood at the first call, which makes `*frozen`. The caller frees that.
void ranking_read_frozen(const ranking *list, frozen_ranking **frozen, int64_t offset, ranking_page *page);
// Where a page begins that has this entry in its middle, as far as the list's ends allow.
int64_t ranking_centre(const ranking *list, ranking_entry entry, int64_t limit);
void ranking_free(ranking *list);
