// Each connection's and each address's share of the server. Whoever causes a cost is charged what it came to,
// and the debt runs down with time. docs/limits.md gives the figures. For the loop's thread only.
//
// A null budget or payer is never charged, and never over a limit.
#pragma once

#include "common/engine/errors.h"

typedef enum budget_limit {
    LIMIT_LOOP, // Nanoseconds of a thread, as are the next three.
    LIMIT_STORE,
    LIMIT_BOTS,
    LIMIT_PLAYBACKS,
    LIMIT_DISK, // Bytes.
    LIMIT_MESSAGES,
    LIMIT_REQUESTS, // Over HTTP.
    LIMIT_PLAYERS,
    LIMIT_ROOMS,
    LIMIT_TOURNAMENTS,
    LIMIT_CLUBS,
    LIMIT_REPORTS,
    LIMIT_DOWNLOADS, // Bytes.
    LIMIT_ROOM_GUESSES,
    LIMIT_RECOVERY_GUESSES,
    LIMIT_COUNT
} budget_limit;

// How deep a debt is, as a percentage of the limit's burst.
typedef enum budget_level {
    BUDGET_STRAINED = 50,   // What can be merged or put off, is.
    BUDGET_SPENT = 100,     // Requests are refused.
    BUDGET_OVERDRAWN = 125, // Even a refusal costs too much, so nothing is read.
} budget_level;

typedef struct budget_clock {
    void *context;
    int64_t (*now_ms)(void *context);  // Monotonic.
    int64_t (*work_ns)(void *context); // Runs only while the loop's thread does.
} budget_clock;

typedef struct budget budget;
// One connection, and through it its address. It lasts until its last holder lets go.
typedef struct payer payer;

budget *budget_create(const budget_clock *clock);
// Once every payer has been released.
void budget_free(budget *self);
// Lets time pass that the clock has not seen.
void budget_skip(budget *self, int64_t ms);

// Payers of the same `address` text share its limits. The caller holds the new payer.
payer *payer_open(budget *self, const char *address);
payer *payer_hold(payer *who);
void payer_release(payer *who);
bool payers_share_address(const payer *first, const payer *second);

// A negative amount gives back what was charged.
void payer_charge(payer *who, budget_limit limit, int64_t amount);
// How long until both the connection and its address are below that level; 0 if they are now.
int64_t payer_wait_ms(const payer *who, budget_limit limit, budget_level level);
// How long to put off work that nobody is waiting for: a little while strained, and for as long as spent.
int64_t payer_delay_ms(const payer *who, budget_limit limit);
// If the limit is spent, the error that names it and says whose it is.
error_code payer_excess(const payer *who, budget_limit limit);

// Until the matching budget_end, the loop works for `who`. These nest, and time counts for the innermost.
// Returns what budget_end is to be given.
payer *budget_begin(budget *self, payer *who);
void budget_end(budget *self, payer *outer);
// Whom the loop works for now.
payer *budget_payer(const budget *self);
