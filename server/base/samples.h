// How busy the server has been in each minute of the last day.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    SAMPLE_MS = 60 * 1000,
    SAMPLES_KEPT = 24 * 60,
};

typedef struct sample {
    uint64_t online; // The most at once.
    uint64_t games;
    uint64_t moves;
} sample;

// Zeroed, it is empty.
typedef struct sample_log {
    sample minutes[SAMPLES_KEPT]; // A ring.
    size_t newest;
    size_t count;
    int64_t minute; // The newest's, since 1970.
    sample totals;
} sample_log;

// `totals` has who is online now, and the games and moves since the start.
void samples_note(sample_log *log, int64_t unix_ms, sample totals);
// Gives up to `max` steps of that many minutes, oldest first, and returns how many. The last is still under
// way, until `ends_at_ms`.
size_t samples_read(const sample_log *log, size_t step_minutes, sample steps[], size_t max,
                    int64_t *ends_at_ms);
