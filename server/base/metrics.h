// The server's timings, as histograms. Safe from any thread.
#pragma once

#include <stdint.h>

typedef enum metrics_timing {
    METRICS_MOVE,
    METRICS_LOOP_DELAY,
    METRICS_COMMIT,
    METRICS_TIMING_COUNT
} metrics_timing;

enum {
    METRICS_BOUND_COUNT = 18
};

extern const uint64_t metrics_bounds_ns[METRICS_BOUND_COUNT];

// Since the start.
typedef struct metrics_histogram {
    uint64_t within_bound[METRICS_BOUND_COUNT];
    uint64_t count;
    uint64_t sum_ns;
} metrics_histogram;

void metrics_observe(metrics_timing timing, uint64_t duration_ns);
metrics_histogram metrics_read(metrics_timing timing);
