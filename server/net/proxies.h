// The proxies that the operator trusts, and whom a request from one of them is for.
#pragma once

#include "server/net/net.h"

enum {
    PROXY_RANGES_MAX = 128,
    FORWARDED_LINES_MAX = 8,
};

// An IPv4 address is kept as the IPv6 address that maps it, so the two spellings are one.
typedef struct ip_address {
    uint8_t bytes[16];
} ip_address;

typedef struct ip_range {
    ip_address base;
    size_t prefix_bits;
} ip_range;

typedef struct net_proxies {
    size_t count;
    ip_range ranges[PROXY_RANGES_MAX];
} net_proxies;

// A request's last X-Forwarded-For lines, in order.
typedef struct forwarded_lines {
    size_t count;
    const char *lines[FORWARDED_LINES_MAX];
} forwarded_lines;

// Reads addresses and CIDR ranges, with commas between. A null list trusts nobody.
bool proxies_init(net_proxies *proxies, const char *list, char *fault, size_t fault_size);
bool proxies_trust(const net_proxies *proxies, const char *address);
// `address` comes in as the peer's, and goes out as that of the nearest hop that is not a trusted proxy.
void proxies_find_client(const net_proxies *proxies, const forwarded_lines *forwarded,
                         char address[NET_ADDRESS_SIZE]);
