#include "client/bot/load/histogram.h"

#include "common/engine/base.h"

enum {
    STEPS = 1 << HISTOGRAM_STEP_BITS
};

// Values below 2 * STEPS have a bucket each; above, a bucket is as wide as the bits that are shifted out.
static int bucket_of(int64_t value) {
    int shift = 63 - __builtin_clzll((uint64_t)value | STEPS) - HISTOGRAM_STEP_BITS;
    return shift * STEPS + (int)(value >> shift);
}

static int64_t middle_of(int bucket) {
    int shift = bucket < STEPS ? 0 : bucket / STEPS - 1;
    return ((int64_t)(bucket - shift * STEPS) << shift) + ((int64_t)1 << shift) / 2;
}

void histogram_add(histogram *values, int64_t value) {
    value = max_i64(value, 0);
    values->buckets[bucket_of(value)]++;
    values->count++;
    values->sum += (double)value;
    values->max = max_i64(values->max, value);
}

int64_t histogram_percentile(const histogram *values, double share) {
    uint64_t seen = 0;
    for (int bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++) {
        seen += values->buckets[bucket];
        if (seen > 0 && (double)seen >= share * (double)values->count) {
            return min_i64(middle_of(bucket), values->max);
        }
    }
    return 0;
}

double histogram_mean(const histogram *values) {
    return values->count ? values->sum / (double)values->count : 0;
}
