// The proxies that the operator trusts, and whom a request from one of them is for.
#pragma once

#include "server/base/limiter.h"
#include "server/net/address.h"
#include "server/net/gateways.h"

enum {
    PROXY_RANGES_MAX = 128,
    FORWARDED_LINES_MAX = 8,
};

typedef struct net_proxies {
    size_t count;
    ip_range ranges[PROXY_RANGES_MAX];
    net_gateways gateways;
    rate_account warnings;
} net_proxies;

// What a request says of the proxies on its way.
typedef struct proxy_traces {
    bool any; // It has a header of a kind that proxies add.
    size_t count;
    const char *lines[FORWARDED_LINES_MAX]; // The last of X-Forwarded-For, in order.
} proxy_traces;

// Reads addresses and CIDR ranges, with commas between. A null list trusts nobody.
bool proxies_init(net_proxies *proxies, const char *list, char *fault, size_t fault_size);
bool proxies_trust(const net_proxies *proxies, const ip_address *address);
bool proxies_trust_any(const net_proxies *proxies, const ip_range *range);
// Keeps what the header says of proxies, if anything.
void proxies_note_header(proxy_traces *traces, const char *name, const char *value);
// The nearest hop that is not a trusted proxy. If that looks like another of the operator's proxies, the log
// says so, unless it often has.
ip_address proxies_find_client(net_proxies *proxies, const ip_address *peer, const proxy_traces *traces,
                               int64_t now_ms);
// Whether the request comes from this machine or its private network, and is not passed on for another.
bool proxies_is_insider(const net_proxies *proxies, const ip_address *peer, const proxy_traces *traces);
