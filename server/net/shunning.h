// Keeps an overdrawn address's new connections from the loop, which cannot otherwise tell them from anyone's
// without accepting them. Linux drops their packets, and the client's system tries again by itself.
#pragma once

#include "server/net/proxies.h"
#include "server/net/visitor.h"

enum {
    SHUNNED_MAX = 16 // More than the loop has shares for.
};

typedef struct shunned_visitor {
    net_visitor *visitor;
    ip_range range;
} shunned_visitor;

typedef struct net_shunning {
    int listener; // Its descriptor.
    const net_proxies *proxies;
    size_t count;
    shunned_visitor entries[SHUNNED_MAX];
} net_shunning;

void shunning_add(net_shunning *shunning, net_visitor *visitor, const ip_address *peer);
// Lets in those who are no longer overdrawn, and forgets everyone once the server is stopping.
void shunning_review(net_shunning *shunning, bool stopping);
