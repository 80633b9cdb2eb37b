#include "server/base/budget.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/base/table.h"
#include "common/engine/base.h"

enum {
    STRAINED_DELAY_MAX_MS = 2000,
    OVERHEAD_WINDOW_NS = 20 * 1000 * 1000,
    OVERHEAD_FACTOR_MAX = 3,
    SWEEP_SLACK = 256,
};

#define MS 1e6 // In nanoseconds.
#define MB 1e6

// With no burst, there is no limit.
typedef struct allowance {
    double burst;
    double per_second;
    error_code excess;
} allowance;

// An address must hold a school of 300, and a connection leaves most of that to its neighbours. The shares of
// threads and disk stay under the promised 10% and 100 MB an hour by what cannot be laid at anyone's door.
static const struct {
    allowance connection;
    allowance address;
} LIMITS[LIMIT_COUNT] = {
    [LIMIT_LOOP] = {{400 * MS, 25 * MS, ERROR_CONNECTION_LOOP}, {2000 * MS, 85 * MS, ERROR_ADDRESS_LOOP}},
    [LIMIT_STORE] = {{400 * MS, 25 * MS, ERROR_CONNECTION_STORE}, {2000 * MS, 85 * MS, ERROR_ADDRESS_STORE}},
    [LIMIT_BOTS] = {{1000 * MS, 50 * MS, ERROR_CONNECTION_BOTS}, {2000 * MS, 85 * MS, ERROR_ADDRESS_BOTS}},
    [LIMIT_PLAYBACKS] = {{0}, {1000 * MS, 85 * MS, ERROR_ADDRESS_PLAYBACKS}},
    [LIMIT_DISK] = {{2 * MB, 20 * MB / 3600, ERROR_CONNECTION_DISK},
                    {30 * MB, 95 * MB / 3600, ERROR_ADDRESS_DISK}},
    [LIMIT_MESSAGES] = {{500, 200, ERROR_CONNECTION_MESSAGES}, {0}},
    [LIMIT_REQUESTS] = {{0}, {2000, 100, ERROR_ADDRESS_REQUESTS}},
    [LIMIT_PLAYERS] = {{0}, {360, 0.5, ERROR_ADDRESS_PLAYERS}},
    [LIMIT_ROOMS] = {{0}, {360, 0.5, ERROR_ADDRESS_ROOMS}},
    [LIMIT_TOURNAMENTS] = {{0}, {60, 1.0 / 60, ERROR_ADDRESS_TOURNAMENTS}},
    [LIMIT_CLUBS] = {{0}, {60, 1.0 / 300, ERROR_ADDRESS_CLUBS}},
    [LIMIT_REPORTS] = {{0}, {100, 1.0 / 60, ERROR_ADDRESS_REPORTS}},
    [LIMIT_DOWNLOADS] = {{0}, {400 * MB, 400 * MB / 3600, ERROR_TOO_MANY_EXPORTS}},
    // A right code holds one while the store looks for it, and a whole school may send theirs at once.
    [LIMIT_ROOM_GUESSES] = {{20, 0.5, ERROR_CONNECTION_ROOM_GUESSES}, {360, 0.5, ERROR_ADDRESS_ROOM_GUESSES}},
    [LIMIT_RECOVERY_GUESSES] = {{20, 0.5, ERROR_CONNECTION_RECOVERY_GUESSES},
                                {200, 0.5, ERROR_ADDRESS_RECOVERY_GUESSES}},
};

// For each limit, when its debt will have run down.
typedef struct ledger {
    double paid_up_at_ms[LIMIT_COUNT];
} ledger;

typedef struct address_account {
    ledger debts;
    size_t payer_count;
    char address[];
} address_account;

struct payer {
    budget *budget;
    address_account *address;
    size_t holders;
    ledger debts;
};

// The loop also works between payers: it waits, wakes and watches descriptors on their behalf. So charges are
// scaled by how much it lately worked for each nanosecond that was charged.
typedef struct overhead {
    double factor;
    int64_t since_ns;
    int64_t charged_ns;
} overhead;

struct budget {
    budget_clock clock;
    int64_t skipped_ms;
    table addresses;
    size_t sweep_at_count;
    payer *working_for;
    int64_t working_since_ns;
    overhead overhead;
};

budget *budget_create(const budget_clock *clock) {
    budget *self = system_allocate(sizeof *self);
    self->clock = *clock;
    self->overhead = (overhead){.factor = 1, .since_ns = clock->work_ns(clock->context)};
    return self;
}

static double now_ms(const budget *self) {
    return (double)(self->clock.now_ms(self->clock.context) + self->skipped_ms);
}

void budget_skip(budget *self, int64_t ms) {
    if (self) {
        self->skipped_ms += ms;
    }
}

static bool is_paid_up(const ledger *debts, double at_ms) {
    for (int limit = 0; limit < LIMIT_COUNT; limit++) {
        if (debts->paid_up_at_ms[limit] > at_ms) {
            return false;
        }
    }
    return true;
}

// An address with no payer and no debt is the same as none.
static void sweep(budget *self, double at_ms) {
    size_t count = self->addresses.count;
    void **accounts = table_values(&self->addresses);
    for (size_t i = 0; i < count; i++) {
        address_account *account = accounts[i];
        if (account->payer_count == 0 && is_paid_up(&account->debts, at_ms)) {
            table_remove(&self->addresses, account->address);
            free(account);
        }
    }
    free(accounts);
    self->sweep_at_count = 2 * self->addresses.count + SWEEP_SLACK;
}

void budget_free(budget *self) {
    if (self) {
        sweep(self, (double)INT64_MAX);
        ENGINE_ASSERT(self->addresses.count == 0);
        table_free(&self->addresses);
        free(self);
    }
}

static address_account *account_of(budget *self, const char *address) {
    address_account *account = table_get(&self->addresses, address);
    if (account) {
        return account;
    }
    if (self->addresses.count >= self->sweep_at_count) {
        sweep(self, now_ms(self));
    }
    size_t size = strlen(address) + 1;
    account = system_allocate(sizeof *account + size);
    memcpy(account->address, address, size);
    table_put(&self->addresses, account->address, account);
    return account;
}

payer *payer_open(budget *self, const char *address) {
    if (!self) {
        return NULL;
    }
    payer *who = system_allocate(sizeof *who);
    *who = (payer){.budget = self, .address = account_of(self, address), .holders = 1};
    who->address->payer_count++;
    return who;
}

payer *payer_hold(payer *who) {
    if (who) {
        who->holders++;
    }
    return who;
}

void payer_release(payer *who) {
    if (who && --who->holders == 0) {
        who->address->payer_count--;
        free(who);
    }
}

bool payers_share_address(const payer *first, const payer *second) {
    return first && second && first->address == second->address;
}

static void charge(double *paid_up_at_ms, allowance allowed, double cost, double at_ms) {
    if (allowed.burst > 0) {
        *paid_up_at_ms = (*paid_up_at_ms > at_ms ? *paid_up_at_ms : at_ms) + 1000 * cost / allowed.per_second;
    }
}

void payer_charge(payer *who, budget_limit limit, int64_t amount) {
    if (!who) {
        return;
    }
    double cost = (double)amount;
    if (limit == LIMIT_LOOP) {
        who->budget->overhead.charged_ns += amount;
        cost *= who->budget->overhead.factor;
    }
    double at_ms = now_ms(who->budget);
    charge(&who->debts.paid_up_at_ms[limit], LIMITS[limit].connection, cost, at_ms);
    charge(&who->address->debts.paid_up_at_ms[limit], LIMITS[limit].address, cost, at_ms);
}

// The debt must leave room for one more unit, so that a burst of 20 is not 21.
static int64_t wait_ms(double paid_up_at_ms, allowance allowed, budget_level level, double at_ms) {
    if (allowed.burst <= 0) {
        return 0;
    }
    double over_ms =
        paid_up_at_ms - at_ms - 1000 * (allowed.burst * (int)level / 100 - 1) / allowed.per_second;
    return over_ms > 0 ? (int64_t)over_ms + 1 : 0;
}

int64_t payer_wait_ms(const payer *who, budget_limit limit, budget_level level) {
    if (!who) {
        return 0;
    }
    double at_ms = now_ms(who->budget);
    return max_i64(wait_ms(who->debts.paid_up_at_ms[limit], LIMITS[limit].connection, level, at_ms),
                   wait_ms(who->address->debts.paid_up_at_ms[limit], LIMITS[limit].address, level, at_ms));
}

int64_t payer_delay_ms(const payer *who, budget_limit limit) {
    int64_t strained_ms = payer_wait_ms(who, limit, BUDGET_STRAINED);
    return strained_ms > STRAINED_DELAY_MAX_MS
               ? max_i64(STRAINED_DELAY_MAX_MS, payer_wait_ms(who, limit, BUDGET_SPENT))
               : strained_ms;
}

error_code payer_excess(const payer *who, budget_limit limit) {
    if (payer_wait_ms(who, limit, BUDGET_SPENT) == 0) {
        return ERROR_NONE;
    }
    budget *self = who->budget;
    bool by_address =
        wait_ms(who->address->debts.paid_up_at_ms[limit], LIMITS[limit].address, BUDGET_SPENT, now_ms(self));
    return by_address ? LIMITS[limit].address.excess : LIMITS[limit].connection.excess;
}

static void review_overhead(overhead *lately, int64_t now_ns) {
    int64_t worked_ns = now_ns - lately->since_ns;
    if (worked_ns >= OVERHEAD_WINDOW_NS) {
        int64_t charged_ns = max_i64(worked_ns / OVERHEAD_FACTOR_MAX, min_i64(lately->charged_ns, worked_ns));
        *lately = (overhead){.factor = (double)worked_ns / (double)charged_ns, .since_ns = now_ns};
    }
}

static void turn_to(budget *self, payer *who) {
    if (who != self->working_for) {
        int64_t now_ns = self->clock.work_ns(self->clock.context);
        payer_charge(self->working_for, LIMIT_LOOP, max_i64(0, now_ns - self->working_since_ns));
        review_overhead(&self->overhead, now_ns);
        self->working_for = who;
        self->working_since_ns = now_ns;
    }
}

payer *budget_begin(budget *self, payer *who) {
    payer *outer = budget_payer(self);
    if (self) {
        turn_to(self, payer_hold(who));
    }
    return outer;
}

void budget_end(budget *self, payer *outer) {
    if (self) {
        payer *inner = self->working_for;
        turn_to(self, outer);
        payer_release(inner);
    }
}

payer *budget_payer(const budget *self) {
    return self ? self->working_for : NULL;
}
