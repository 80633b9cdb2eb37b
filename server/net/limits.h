// How many connections there may be, in all and from one address, and how often an address may ask.
#pragma once

#include "server/limiter.h"
#include "server/net/http_reply.h"
#include "server/net/net.h"
#include "server/table.h"

// An address with connections open. They share it, and the last to be released frees it.
typedef struct net_visitor {
    size_t connection_count;
    char address[NET_ADDRESS_SIZE];
} net_visitor;

typedef struct net_limits {
    size_t max_connections;
    size_t connection_count;
    bool by_address;
    table visitors;
    limiter requests;
} net_limits;

// Also sets the process's descriptor limit to what the connections need. It allocates nothing.
bool limits_init(net_limits *limits, const net_options *options, char *fault, size_t fault_size);
// Counts a connection until limits_release, or returns null and says why not. A proxy speaks for many, so its
// address has no limit of its own.
net_visitor *limits_admit(net_limits *limits, const char *address, bool is_proxy, http_refusal *refusal);
// Counts a proxy's connection as its client's, unless that address has too many.
bool limits_transfer(net_limits *limits, net_visitor **visitor, const char *address);
void limits_release(net_limits *limits, net_visitor *visitor);
bool limits_allow_request(net_limits *limits, const char *address, int64_t now_ms);
void limits_free(net_limits *limits);
