#include "server/lobby/rooms/placing.h"

bool placing_is_by_time(const run_setup *setup) {
    return setup->game->has_target && setup->game->has_target(&setup->rules);
}

bool placing_forfeits(const live_run *live) {
    return !player_is_among_bots(&live->player->record) && run_was_hurried(&live->run);
}

static int lower_first(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

int placing_compare(const run_setup *setup, const race_mark *a, const race_mark *b) {
    if (a->forfeits || b->forfeits) {
        return lower_first(a->forfeits, b->forfeits);
    }
    bool a_won = a->status.over == END_WON;
    bool b_won = b->status.over == END_WON;
    if ((a_won || b_won) && (placing_is_by_time(setup) || setup->mode->kind == MODE_BATTLE)) {
        return a_won == b_won ? lower_first(a->clock_ms, b->clock_ms) : lower_first(b_won, a_won);
    }
    return lower_first(b->status.score, a->status.score);
}
