#include "server/base/metrics.h"

#include <stdatomic.h>
#include <stddef.h>

const uint64_t metrics_bounds_ns[METRICS_BOUND_COUNT] = {
    10000,    25000,    50000,    100000,    250000,    500000,    1000000,    2500000,    5000000,
    10000000, 25000000, 50000000, 100000000, 250000000, 500000000, 1000000000, 2500000000, 5000000000,
};

// A bucket counts only its own, so that to observe is two additions. The last has no bound.
static struct {
    _Atomic uint64_t buckets[METRICS_BOUND_COUNT + 1];
    _Atomic uint64_t sum_ns;
} timings[METRICS_TIMING_COUNT];

void metrics_observe(metrics_timing timing, uint64_t duration_ns) {
    size_t bucket = 0;
    while (bucket < METRICS_BOUND_COUNT && duration_ns > metrics_bounds_ns[bucket]) {
        bucket++;
    }
    atomic_fetch_add_explicit(&timings[timing].buckets[bucket], 1, memory_order_relaxed);
    atomic_fetch_add_explicit(&timings[timing].sum_ns, duration_ns, memory_order_relaxed);
}

metrics_histogram metrics_read(metrics_timing timing) {
    metrics_histogram read = {.sum_ns = atomic_load(&timings[timing].sum_ns)};
    for (size_t i = 0; i < METRICS_BOUND_COUNT; i++) {
        read.count += atomic_load(&timings[timing].buckets[i]);
        read.within_bound[i] = read.count;
    }
    read.count += atomic_load(&timings[timing].buckets[METRICS_BOUND_COUNT]);
    return read;
}
