// Rate limits: `burst` acts at once, and then one every `interval_ms`.
#pragma once

#include <stdbool.h>

#include "server/table.h"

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

// An account for each key, such as an address. Set `limit`, and zero the rest.
typedef struct limiter {
    rate limit;
    table accounts;
    size_t sweep_at_count;
} limiter;

bool limiter_allow(limiter *keyed, const char *key, int64_t now_ms);
// Takes back an act that was allowed, for limits that count only failures.
void limiter_refund(limiter *keyed, const char *key);
void limiter_free(limiter *keyed);
