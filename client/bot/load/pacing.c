#include "client/bot/load/pacing.h"

#include <stdlib.h>

#include "client/bot/load/clock.h"

enum {
    GAME_MOVES = 30,          // Of a ranked game.
    OVERDUE_MOVES_MAX = 1000, // No run is longer.
};

// A random part of the pace.
static int64_t draw_phase_ns(load_venue *venue) {
    return (int64_t)(erand48(venue->random_state) * venue->settings->pace_ms * NS_PER_MS);
}

// The pace, give or take half.
static int64_t draw_gap_ns(load_venue *venue) {
    return venue->settings->pace_ms * NS_PER_MS / 2 + draw_phase_ns(venue);
}

// A head start spreads the ends of games over time. Those in a race need the same one, to end together.
void pacing_begin_run(load_player *player, uint32_t deal, int64_t now_ns) {
    load_venue *venue = player->venue;
    if (!player->settled && (player->races || !venue->settings->practice)) {
        player->head_start = (player->races ? deal : (uint32_t)nrand48(venue->random_state)) % GAME_MOVES;
    }
    player->due_ns = now_ns;
}

static void settle(load_player *player) {
    player->venue->settled_count += !player->settled;
    player->settled = true;
}

// A move is due a gap after the last one was due, however late that was answered.
static bool plan_paced_move(load_player *player, int64_t now_ns) {
    load_venue *venue = player->venue;
    player->due_ns = player->settled ? player->due_ns + draw_gap_ns(venue) : now_ns + draw_phase_ns(venue);
    settle(player);
    if (player->due_ns > now_ns) {
        schedule_set(&venue->plan, player->number, player->due_ns);
    }
    return player->due_ns <= now_ns;
}

bool pacing_plan_move(load_player *player, int64_t now_ns) {
    const load_venue *venue = player->venue;
    if (venue->phase == PHASE_DRAINING) {
        return false;
    }
    if (player->head_start) {
        player->head_start--;
    } else if (venue->settings->pace_ms) {
        return plan_paced_move(player, now_ns);
    } else if (venue->phase == PHASE_CONNECTING) {
        settle(player); // Playing flat out would starve those who are still connecting.
        return false;
    }
    player->due_ns = now_ns;
    return true;
}

static void time_overdue_moves(load_player *player, int64_t now_ns) {
    load_venue *venue = player->venue;
    int64_t until_ns = venue->phase == PHASE_DRAINING ? venue->measured_until_ns : now_ns;
    for (int count = 0; count < OVERDUE_MOVES_MAX; count++) {
        player->due_ns += draw_gap_ns(venue);
        if (player->due_ns > until_ns) {
            return;
        }
        histogram_add(&venue->report.latency_ns, now_ns - player->due_ns);
    }
}

void pacing_time_move(load_player *player, int64_t now_ns, bool stopping) {
    load_venue *venue = player->venue;
    player->move_pending = false;
    if (venue->phase < PHASE_MEASURING) {
        return;
    }
    histogram_add(&venue->report.latency_ns, now_ns - player->due_ns);
    if (stopping && venue->settings->pace_ms) {
        time_overdue_moves(player, now_ns);
    }
}
