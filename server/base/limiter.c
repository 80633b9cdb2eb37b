#include "server/base/limiter.h"

#include "common/engine/base.h"

bool rate_allow(rate_account *account, rate limit, int64_t now_ms) {
    int64_t paid_up_at_ms = max_i64(account->paid_up_at_ms, now_ms) + limit.interval_ms;
    if (paid_up_at_ms - now_ms > limit.burst * limit.interval_ms) {
        return false;
    }
    account->paid_up_at_ms = paid_up_at_ms;
    return true;
}
