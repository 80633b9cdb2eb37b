#include "server/limiter.h"

#include <stdlib.h>
#include <string.h>

#include "common/engine/base.h"
#include "server/system.h"

enum {
    LIMITER_SWEEP_SLACK = 256
};

typedef struct keyed_account {
    rate_account account;
    char key[];
} keyed_account;

bool rate_allow(rate_account *account, rate limit, int64_t now_ms) {
    int64_t paid_up_at_ms = max_i64(account->paid_up_at_ms, now_ms) + limit.interval_ms;
    if (paid_up_at_ms - now_ms > limit.burst * limit.interval_ms) {
        return false;
    }
    account->paid_up_at_ms = paid_up_at_ms;
    return true;
}

// An account that is paid up is the same as none.
static void sweep(limiter *keyed, int64_t now_ms) {
    size_t count = keyed->accounts.count;
    void **entries = table_values(&keyed->accounts);
    for (size_t i = 0; i < count; i++) {
        keyed_account *entry = entries[i];
        if (entry->account.paid_up_at_ms <= now_ms) {
            table_remove(&keyed->accounts, entry->key);
            free(entry);
        }
    }
    free(entries);
    keyed->sweep_at_count = 2 * keyed->accounts.count + LIMITER_SWEEP_SLACK;
}

bool limiter_allow(limiter *keyed, const char *key, int64_t now_ms) {
    keyed_account *entry = table_get(&keyed->accounts, key);
    if (!entry) {
        if (keyed->accounts.count >= keyed->sweep_at_count) {
            sweep(keyed, now_ms);
        }
        size_t size = strlen(key) + 1;
        entry = system_allocate(sizeof *entry + size);
        memcpy(entry->key, key, size);
        table_put(&keyed->accounts, entry->key, entry);
    }
    return rate_allow(&entry->account, keyed->limit, now_ms);
}

void limiter_refund(limiter *keyed, const char *key) {
    keyed_account *entry = table_get(&keyed->accounts, key);
    if (entry) {
        entry->account.paid_up_at_ms -= keyed->limit.interval_ms;
    }
}

void limiter_free(limiter *keyed) {
    sweep(keyed, INT64_MAX);
    table_free(&keyed->accounts);
}
