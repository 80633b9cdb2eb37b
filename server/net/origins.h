// Which sites' pages may open the WebSocket.
#pragma once

#include <stddef.h>

#include "server/base/limiter.h"

typedef struct net_origins {
    const char *allowed; // Borrowed; may be null.
    rate_account warnings;
} net_origins;

// What a handshake says of where it is from and for. A header that is absent is null.
typedef struct origin_claim {
    const char *origin;
    const char *host;
    const char *forwarded_host;
} origin_claim;

bool origins_init(net_origins *origins, const char *list, char *fault, size_t fault_size);
// Whether it is from a page of another site, be that allowed or not.
bool origins_is_foreign(const origin_claim *claim, bool from_proxy);
// A refusal is logged, unless there have been many.
bool origins_admit(net_origins *origins, const origin_claim *claim, bool from_proxy, int64_t now_ms);
