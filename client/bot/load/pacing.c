#include "client/bot/load/pacing.h"

#include <stdlib.h>

#include "common/base/system.h"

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
void pacing_begin_run(load_venue *venue, move_pace *pace, bool races, uint32_t deal, int64_t now_ns) {
    if (!pace->settled && (races || !venue->settings->practice)) {
        pace->head_start = (races ? deal : (uint32_t)nrand48(venue->random_state)) % GAME_MOVES;
    }
    pace->due_ns = now_ns;
}

static void settle(load_venue *venue, move_pace *pace) {
    venue->settled_count += !pace->settled;
    pace->settled = true;
}

// A move is due a gap after the last one was due, however late that was answered.
static bool plan_paced_move(load_venue *venue, move_pace *pace, int64_t now_ns) {
    pace->due_ns = pace->settled ? pace->due_ns + draw_gap_ns(venue) : now_ns + draw_phase_ns(venue);
    settle(venue, pace);
    return true;
}

bool pacing_plan_move(load_venue *venue, move_pace *pace, int64_t now_ns) {
    if (venue->phase == PHASE_DRAINING) {
        return false;
    }
    if (pace->head_start) {
        pace->head_start--;
    } else if (venue->settings->pace_ms) {
        return plan_paced_move(venue, pace, now_ns);
    } else if (venue->phase == PHASE_CONNECTING) {
        settle(venue, pace); // Playing flat out would starve those who are still connecting.
        return false;
    }
    pace->due_ns = now_ns;
    return true;
}

static void time_overdue_moves(load_venue *venue, move_pace *pace, int64_t now_ns) {
    int64_t until_ns = venue->phase == PHASE_DRAINING ? venue->measured_until_ns : now_ns;
    for (int count = 0; count < OVERDUE_MOVES_MAX; count++) {
        pace->due_ns += draw_gap_ns(venue);
        if (pace->due_ns > until_ns) {
            return;
        }
        histogram_add(&venue->report.latency_ns, now_ns - pace->due_ns);
    }
}

void pacing_time_move(load_venue *venue, move_pace *pace, int64_t now_ns, bool stopping) {
    pace->move_pending = false;
    if (venue->phase < PHASE_MEASURING) {
        return;
    }
    histogram_add(&venue->report.latency_ns, now_ns - pace->due_ns);
    if (stopping && venue->settings->pace_ms) {
        time_overdue_moves(venue, pace, now_ns);
    }
}
