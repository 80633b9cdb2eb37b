#include "server/net/address.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

#include "common/engine/base.h"

enum {
    ITEM_SIZE = ADDRESS_TEXT_SIZE + sizeof "[]:65535",
    IPV4_OFFSET = 12,
    IPV4_BITS = 32,
    IPV6_BITS = 128,
    SUBSCRIBER_BITS = 64,
};

#define IPV4_RANGE(first, second, bits)                                                                      \
    { {{[10] = 0xff, 0xff, first, second}}, IPV6_BITS - IPV4_BITS + (bits) }

static const ip_range MAPPED_IPV4 = IPV4_RANGE(0, 0, 0);
// These are no subscriber's network: ::/64 holds loopback and mapped IPv4, and 64:ff9b::/96 translated IPv4.
static const ip_range SINGLE_HOSTS[] = {{{{0}}, 64}, {{{0, 0x64, 0xff, 0x9b}}, 96}};
static const ip_range PRIVATE_RANGES[] = {
    IPV4_RANGE(127, 0, 8),    IPV4_RANGE(10, 0, 8), IPV4_RANGE(172, 16, 12), IPV4_RANGE(192, 168, 16),
    IPV4_RANGE(169, 254, 16), {{{[15] = 1}}, 128},  {{{0xfc}}, 7},           {{{0xfe, 0x80}}, 10},
};

ip_address address_of_ipv4(const void *four_bytes) {
    ip_address address = MAPPED_IPV4.base;
    memcpy(address.bytes + IPV4_OFFSET, four_bytes, sizeof address.bytes - IPV4_OFFSET);
    return address;
}

static bool read_bare(const char *text, ip_address *address) {
    *address = MAPPED_IPV4.base;
    return inet_pton(AF_INET, text, address->bytes + IPV4_OFFSET) == 1 ||
           inet_pton(AF_INET6, text, address->bytes) == 1;
}

bool address_read(span item, ip_address *address) {
    char text[ITEM_SIZE];
    if (!span_copy(item, text, sizeof text)) {
        return false;
    }
    if (read_bare(text, address)) {
        return true;
    }
    bool bracketed = text[0] == '[';
    text[strcspn(text, bracketed ? "]" : ":")] = '\0';
    return read_bare(bracketed ? text + 1 : text, address);
}

bool address_read_range(span item, ip_range *range) {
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
    return bits <= all_bits && read_bare(base, &range->base);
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

bool address_is_ipv4(const ip_address *address) {
    return range_has(&MAPPED_IPV4, address);
}

void address_write(const ip_address *address, char text[ADDRESS_TEXT_SIZE]) {
    if (address_is_ipv4(address)) {
        (void)inet_ntop(AF_INET, address->bytes + IPV4_OFFSET, text, ADDRESS_TEXT_SIZE);
    } else {
        (void)inet_ntop(AF_INET6, address->bytes, text, ADDRESS_TEXT_SIZE);
    }
}

ip_range address_subscriber(const ip_address *address) {
    bool is_one_host = address_is_among(address, SINGLE_HOSTS, COUNT_OF(SINGLE_HOSTS));
    ip_range subscriber = {.prefix_bits = is_one_host ? IPV6_BITS : SUBSCRIBER_BITS};
    memcpy(subscriber.base.bytes, address->bytes, subscriber.prefix_bits / 8);
    return subscriber;
}

void address_write_subscriber(const ip_address *address, char text[ADDRESS_TEXT_SIZE]) {
    ip_range subscriber = address_subscriber(address);
    address_write(&subscriber.base, text);
}

bool address_is_among(const ip_address *address, const ip_range *ranges, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (range_has(&ranges[i], address)) {
            return true;
        }
    }
    return false;
}

bool address_is_private(const ip_address *address) {
    return address_is_among(address, PRIVATE_RANGES, COUNT_OF(PRIVATE_RANGES));
}
