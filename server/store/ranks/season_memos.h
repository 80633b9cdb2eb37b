// The points of the largest seasons, as they were last worked out. Each is kept for a time in proportion to
// its results, so that however many read a season, it takes little of the store. A small one is not kept.
#pragma once

#include "server/store/clubs.h"

enum {
    SEASON_MEMO_RESULTS_MIN = 5000,
    SEASON_MEMO_MS_A_RESULT = 1,
};

// One block, which its owner frees. Null is empty.
typedef struct season_memos season_memos;

// All that a table follows from, but the results of days.
typedef struct season_basis {
    club_season season;
    int64_t today;
    int64_t last_order; // The operator's.
    size_t tournament_count;
    size_t count;
    int64_t players[CLUB_MEMBERS_MAX]; // Their rows, rising, as they stand in the table.
} season_basis;

// Fills in the table's points and days, if they are known.
bool season_memos_recall(const season_memos *memos, const season_basis *basis, int64_t now_ms,
                         season_entry *table);
void season_memos_keep(season_memos **memos, const season_basis *basis, int64_t now_ms,
                       const season_entry *table, size_t results);
