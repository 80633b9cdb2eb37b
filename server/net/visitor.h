// An address with connections open, and what they share. It lasts until its last holder lets go.
#pragma once

#include "server/base/list.h"
#include "server/net/address.h"
#include "server/net/net.h"

typedef struct net_visitor {
    net_server *server;
    size_t holders;
    // Never charged, so it shows the address's debts alone. Null where there are no limits.
    payer *gauge;
    size_t connection_count;
    list spares; // HTTP connections with no request, the longest idle first.

    list line; // Connections waiting for a turn.
    list_link link;
    bool is_listed;  // Among the server's lines, by `link`.
    bool is_stalled; // Its line waits for a debt to run down, and nobody may pass it.
    uint64_t round;
    int64_t spent_ns; // In that round of the loop.

    char address[ADDRESS_TEXT_SIZE];
} net_visitor;

// The caller holds it. A null address gives the trusted proxies' own, which speak for many and have no
// limits.
net_visitor *visitor_find(net_server *server, const ip_address *address);
net_visitor *visitor_hold(net_visitor *visitor);
void visitor_release(net_visitor *visitor);
// For one of its connections. The caller holds the payer.
payer *visitor_open_payer(const net_visitor *visitor);
// For work of the loop's that no connection of its own pays for.
void visitor_charge(const net_visitor *visitor, int64_t cost_ns);
bool visitor_is_overdrawn(const net_visitor *visitor);
// Whether it may have one more connection. A spare one is closed if that is what it takes.
bool visitor_make_room(net_visitor *visitor);
