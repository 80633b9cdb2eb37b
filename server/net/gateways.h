// This machine's default gateways. Docker's published ports and some routers pass the public on under the
// gateway's own private address, with no header that says so.
#pragma once

#include "server/net/address.h"

enum {
    GATEWAYS_MAX = 16
};

typedef struct net_gateways {
    size_t count;
    ip_range ranges[GATEWAYS_MAX];
} net_gateways;

// Reads files in the formats of /proc/net/route and /proc/net/ipv6_route. One that is missing has no routes.
net_gateways gateways_read(const char *ipv4_path, const char *ipv6_path);
