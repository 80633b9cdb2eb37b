#include "server/store/ranks/season_memos.h"

#include <string.h>

#include "common/base/system.h"

enum {
    MEMOS_MAX = 32
};

typedef struct season_memo {
    season_basis basis;
    int64_t from_ms;
    int64_t until_ms;
    season_figures figures[CLUB_MEMBERS_MAX];
} season_memo;

struct season_memos {
    season_memo items[MEMOS_MAX];
};

static bool is_same_season(const club_season *a, const club_season *b) {
    return text_equal(a->id, b->id) && text_equal(a->game, b->game) && a->first_day == b->first_day &&
           a->last_day == b->last_day && a->drop == b->drop;
}

static bool is_same_basis(const season_basis *a, const season_basis *b) {
    return is_same_season(&a->season, &b->season) && a->today == b->today && a->last_order == b->last_order &&
           a->tournament_count == b->tournament_count && a->count == b->count &&
           memcmp(a->players, b->players, a->count * sizeof *a->players) == 0;
}

bool season_memos_recall(const season_memos *memos, const season_basis *basis, int64_t now_ms,
                         season_entry *table) {
    for (size_t at = 0; memos && at < MEMOS_MAX; at++) {
        const season_memo *memo = &memos->items[at];
        if (now_ms >= memo->from_ms && now_ms < memo->until_ms && is_same_basis(&memo->basis, basis)) {
            for (size_t i = 0; i < basis->count; i++) {
                table[i].figures = memo->figures[i];
            }
            return true;
        }
    }
    return false;
}

// The season's own, or else the one that is soonest out of date.
static season_memo *choose(season_memos *memos, const club_season *season) {
    season_memo *chosen = memos->items;
    for (season_memo *memo = memos->items; memo < memos->items + MEMOS_MAX; memo++) {
        if (text_equal(memo->basis.season.id, season->id)) {
            return memo;
        }
        chosen = memo->until_ms < chosen->until_ms ? memo : chosen;
    }
    return chosen;
}

void season_memos_keep(season_memos **memos, const season_basis *basis, int64_t now_ms,
                       const season_entry *table, size_t results) {
    if (results < SEASON_MEMO_RESULTS_MIN) {
        return;
    }
    *memos = *memos ? *memos : system_allocate(sizeof **memos);
    season_memo *memo = choose(*memos, &basis->season);
    memo->basis = *basis;
    memo->from_ms = now_ms;
    memo->until_ms = now_ms + (int64_t)results * SEASON_MEMO_MS_A_RESULT;
    for (size_t i = 0; i < basis->count; i++) {
        memo->figures[i] = table[i].figures;
    }
}
