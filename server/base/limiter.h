// A rate for what no client pays for, such as a warning: `burst` acts at once, then one every `interval_ms`.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct rate {
    int64_t burst;
    int64_t interval_ms;
} rate;

// One actor's account. Zeroed, it has its whole burst.
typedef struct rate_account {
    int64_t paid_up_at_ms;
} rate_account;

// Counts one act, if the rate allows it.
bool rate_allow(rate_account *account, rate limit, int64_t now_ms);
