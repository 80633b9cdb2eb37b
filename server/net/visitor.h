// An address with connections open, and what they share. It lasts until its last holder lets go.
#pragma once

#include "common/base/list.h"
#include "common/base/table.h"
#include "server/base/budget.h"
#include "server/net/address.h"

typedef struct net_visitors {
    budget *budget;
    table by_address;
} net_visitors;

typedef struct net_visitor {
    net_visitors *all;
    size_t holders;
    // Never charged, so it shows the address's debts alone. Null where there are no limits.
    payer *gauge;
    size_t connection_count;
    list spares; // HTTP connections with no request, the longest idle first.

    list line; // Connections waiting for a turn.
    list_link link;
    bool is_listed;  // Among the lines that take turns, by `link`.
    bool is_stalled; // Its line waits for a debt to run down, and nobody may pass it.
    uint64_t round;
    int64_t spent_ns; // In that round of the loop.

    char address[ADDRESS_TEXT_SIZE];
} net_visitor;

// The caller holds it. A null address gives the trusted proxies' own, which speak for many and have no
// limits.
net_visitor *visitor_find(net_visitors *all, const ip_address *address);
net_visitor *visitor_hold(net_visitor *visitor);
void visitor_release(net_visitor *visitor);
// For one of its connections. The caller holds the payer.
payer *visitor_open_payer(const net_visitor *visitor);
// For work of the loop's that no connection of its own pays for.
void visitor_charge(const net_visitor *visitor, int64_t cost_ns);
bool visitor_is_overdrawn(const net_visitor *visitor);
