// IP addresses and ranges of them.
#pragma once

#include <netinet/in.h>
#include <stdbool.h>
#include <stdint.h>

#include "server/net/span.h"

enum {
    ADDRESS_TEXT_SIZE = INET6_ADDRSTRLEN
};

// An IPv4 address is kept as the IPv6 address that maps it, so the two spellings are one.
typedef struct ip_address {
    uint8_t bytes[16];
} ip_address;

typedef struct ip_range {
    ip_address base;
    size_t prefix_bits;
} ip_range;

ip_address address_of_ipv4(const void *four_bytes);
// It may have a port, as in 192.0.2.1:4711 or [2001:db8::1]:4711.
bool address_read(span item, ip_address *address);
// An address, or a range such as 10.0.0.0/8.
bool address_read_range(span item, ip_range *range);
void address_write(const ip_address *address, char text[ADDRESS_TEXT_SIZE]);
bool address_is_ipv4(const ip_address *address);
// What counts as one address with it. One subscriber has a whole /64 of IPv6.
ip_range address_subscriber(const ip_address *address);
// The text that limits are kept by.
void address_write_subscriber(const ip_address *address, char text[ADDRESS_TEXT_SIZE]);
bool address_is_among(const ip_address *address, const ip_range *ranges, size_t count);
// Loopback, link-local, or of a private network.
bool address_is_private(const ip_address *address);
