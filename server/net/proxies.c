#include "server/net/proxies.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/net/span.h"

enum {
    ITEM_SIZE = NET_ADDRESS_SIZE + sizeof "[]:65535",
    IPV4_OFFSET = 12,
    IPV4_BITS = 32,
    IPV6_BITS = 128,
};

static const ip_address MAPPED_IPV4 = {{[10] = 0xff, [11] = 0xff}};

static bool read_address(const char *text, ip_address *address) {
    *address = MAPPED_IPV4;
    return inet_pton(AF_INET, text, address->bytes + IPV4_OFFSET) == 1 ||
           inet_pton(AF_INET6, text, address->bytes) == 1;
}

// One spelling for each address, since limits are kept by its text.
static void write_address(const ip_address *address, char text[NET_ADDRESS_SIZE]) {
    if (memcmp(address->bytes, MAPPED_IPV4.bytes, IPV4_OFFSET) == 0) {
        (void)inet_ntop(AF_INET, address->bytes + IPV4_OFFSET, text, NET_ADDRESS_SIZE);
    } else {
        (void)inet_ntop(AF_INET6, address->bytes, text, NET_ADDRESS_SIZE);
    }
}

static bool read_range(span item, ip_range *range) {
    char text[ITEM_SIZE];
    if (!span_copy(item, text, sizeof text)) {
        return false;
    }
    char *digits = text;
    const char *base = strsep(&digits, "/");
    if (digits && (!*digits || digits[strspn(digits, "0123456789")])) {
        return false;
    }
    size_t all_bits = strchr(base, ':') ? IPV6_BITS : IPV4_BITS;
    size_t bits = digits ? strtoul(digits, NULL, 10) : all_bits;
    range->prefix_bits = IPV6_BITS - all_bits + bits;
    return bits <= all_bits && read_address(base, &range->base);
}

bool proxies_init(net_proxies *proxies, const char *list, char *fault, size_t fault_size) {
    proxies->count = 0;
    for (span rest = span_of(list), item; span_take_last(&rest, &item);) {
        if (proxies->count == PROXY_RANGES_MAX) {
            (void)snprintf(fault, fault_size, "--trusted-proxies takes at most %d entries", PROXY_RANGES_MAX);
            return false;
        }
        if (!read_range(item, &proxies->ranges[proxies->count++])) {
            (void)snprintf(fault, fault_size,
                           "--trusted-proxies: \"%.*s\" is not an address, or a range such as 10.0.0.0/8",
                           span_first_line_length(item), item.start);
            return false;
        }
    }
    return true;
}

static bool range_has(const ip_range *range, const ip_address *address) {
    size_t whole_bytes = range->prefix_bits / 8;
    size_t more_bits = range->prefix_bits % 8;
    if (memcmp(range->base.bytes, address->bytes, whole_bytes) != 0) {
        return false;
    }
    return more_bits == 0 ||
           (range->base.bytes[whole_bytes] ^ address->bytes[whole_bytes]) >> (8 - more_bits) == 0;
}

bool proxies_trust(const net_proxies *proxies, const char *address) {
    ip_address parsed;
    if (proxies->count == 0 || !read_address(address, &parsed)) {
        return false;
    }
    for (size_t i = 0; i < proxies->count; i++) {
        if (range_has(&proxies->ranges[i], &parsed)) {
            return true;
        }
    }
    return false;
}

// Some proxies add the port: 192.0.2.1:4711, or [2001:db8::1]:4711.
static bool read_hop(span item, ip_address *address) {
    char text[ITEM_SIZE];
    if (!span_copy(item, text, sizeof text)) {
        return false;
    }
    if (read_address(text, address)) {
        return true;
    }
    bool bracketed = text[0] == '[';
    text[strcspn(text, bracketed ? "]" : ":")] = '\0';
    return read_address(bracketed ? text + 1 : text, address);
}

// Each hop names the one before it, so the list can be believed from its end for as long as the hops are
// trusted. Past an entry that is no address, nothing can.
void proxies_find_client(const net_proxies *proxies, const forwarded_lines *forwarded,
                         char address[NET_ADDRESS_SIZE]) {
    for (size_t line = forwarded->count; line > 0; line--) {
        for (span rest = span_of(forwarded->lines[line - 1]), item; span_take_last(&rest, &item);) {
            ip_address hop;
            if (!proxies_trust(proxies, address) || !read_hop(item, &hop)) {
                return;
            }
            write_address(&hop, address);
        }
    }
}
