// Speeds as exact fractions of turns a minute. Clockwise is positive.
#pragma once

#include "common/engine/base.h"

// In lowest terms, with `under` positive. Along a train, the teeth of every wheel but a compound's cancel, so
// neither part exceeds SPEED_MAX * 6^(COMPOUNDS_MAX + 1), which is under 2^29.
typedef struct gear_speed {
    int32_t over;
    int32_t under;
} gear_speed;

enum {
    SPEED_MAX = 1000
};

// `under` must be positive.
static inline gear_speed speed_of(int64_t over, int64_t under) {
    int64_t common = under;
    for (int64_t rest = max_i64(over, -over); rest;) {
        int64_t next = common % rest;
        common = rest;
        rest = next;
    }
    ENGINE_ASSERT(common > 0);
    return (gear_speed){(int32_t)(over / common), (int32_t)(under / common)};
}

static inline gear_speed speed_times(gear_speed speed, int64_t over, int64_t under) {
    return speed_of(speed.over * over, speed.under * under);
}

static inline gear_speed speed_reversed(gear_speed speed) {
    return (gear_speed){-speed.over, speed.under};
}

static inline bool speed_equal(gear_speed a, gear_speed b) {
    return a.over == b.over && a.under == b.under;
}
