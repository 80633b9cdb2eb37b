#include "server/cli/addresses.h"

#include <stdio.h>
#include <string.h>
#include <uv.h>

bool addresses_is_loopback(const char *host) {
    unsigned char bytes[sizeof in6addr_loopback];
    if (uv_inet_pton(AF_INET, host, bytes) == 0) {
        return bytes[0] == 127;
    }
    if (uv_inet_pton(AF_INET6, host, bytes) == 0) {
        return memcmp(bytes, &in6addr_loopback, sizeof bytes) == 0;
    }
    return strcmp(host, "localhost") == 0;
}

static void announce(const char *label, const char *host, uint16_t port) {
    printf(strchr(host, ':') ? "%s http://[%s]:%u\n" : "%s http://%s:%u\n", label, host, port);
}

// A browser cannot open a link-local IPv6 address.
static bool can_be_opened(const uv_interface_address_t *interface, bool serves_ipv6) {
    const struct sockaddr_in6 *address = &interface->address.address6;
    return !interface->is_internal &&
           (address->sin6_family == AF_INET || (serves_ipv6 && !IN6_IS_ADDR_LINKLOCAL(&address->sin6_addr)));
}

static void announce_interfaces(uint16_t port, bool serves_ipv6) {
    uv_interface_address_t *interfaces;
    int count;
    if (uv_interface_addresses(&interfaces, &count) != 0) {
        return;
    }
    for (int i = 0; i < count; i++) {
        char address[INET6_ADDRSTRLEN];
        if (can_be_opened(&interfaces[i], serves_ipv6) &&
            uv_ip_name((const struct sockaddr *)&interfaces[i].address, address, sizeof address) == 0) {
            announce("on this network:", address, port);
        }
    }
    uv_free_interface_addresses(interfaces, count);
}

void addresses_announce(const char *host, uint16_t port) {
    announce("listening on", host, port);
    bool is_both_families = strcmp(host, "::") == 0;
    if (is_both_families || strcmp(host, "0.0.0.0") == 0) {
        announce_interfaces(port, is_both_families);
    }
    (void)fflush(stdout);
}
