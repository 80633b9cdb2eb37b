// Durations counted in log-linear buckets: any percentile to within 1%, in fixed memory.
#pragma once

#include <stdint.h>

enum {
    HISTOGRAM_STEP_BITS = 6, // Each doubling is cut into 64 steps.
    HISTOGRAM_BUCKETS = (64 - HISTOGRAM_STEP_BITS) << HISTOGRAM_STEP_BITS,
};

// Empty when zeroed.
typedef struct histogram {
    uint64_t count;
    int64_t max;
    double sum;
    uint64_t buckets[HISTOGRAM_BUCKETS];
} histogram;

// A negative value counts as 0.
void histogram_add(histogram *values, int64_t value);
// The least value that `share` (0 to 1) of all do not exceed. This and the mean are 0 if there are none.
int64_t histogram_percentile(const histogram *values, double share);
double histogram_mean(const histogram *values);
