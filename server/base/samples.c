#include "server/base/samples.h"

static void add(sample *sum, sample more) {
    sum->online = more.online > sum->online ? more.online : sum->online;
    sum->games += more.games;
    sum->moves += more.moves;
}

// If the date goes back, the newest minute goes on under its new name.
void samples_note(sample_log *log, int64_t unix_ms, sample totals) {
    int64_t minute = unix_ms / SAMPLE_MS;
    int64_t passed = log->count ? minute - log->minute : 1;
    for (int64_t i = 0; i < passed && i < SAMPLES_KEPT; i++) {
        log->newest = (log->newest + 1) % SAMPLES_KEPT;
        log->minutes[log->newest] = (sample){0};
        log->count += log->count < SAMPLES_KEPT;
    }
    log->minute = minute;
    add(&log->minutes[log->newest],
        (sample){totals.online, totals.games - log->totals.games, totals.moves - log->totals.moves});
    log->totals = totals;
}

size_t samples_read(const sample_log *log, size_t step_minutes, sample steps[], size_t max,
                    int64_t *ends_at_ms) {
    size_t to_come = step_minutes - 1 - (size_t)log->minute % step_minutes; // Of the last step.
    *ends_at_ms = (log->minute + 1 + (int64_t)to_come) * SAMPLE_MS;
    size_t count = log->count ? (log->count - 1 + to_come) / step_minutes + 1 : 0;
    count = count < max ? count : max;
    for (size_t i = 0; i < count; i++) {
        steps[i] = (sample){0};
    }
    for (size_t age = 0; age < log->count && (age + to_come) / step_minutes < count; age++) {
        add(&steps[count - 1 - (age + to_come) / step_minutes],
            log->minutes[(log->newest + SAMPLES_KEPT - age) % SAMPLES_KEPT]);
    }
    return count;
}
