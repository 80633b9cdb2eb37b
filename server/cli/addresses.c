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

static void announce_interfaces(uint16_t port) {
    uv_interface_address_t *interfaces;
    int count;
    if (uv_interface_addresses(&interfaces, &count) != 0) {
        return;
    }
    for (int i = 0; i < count; i++) {
        char address[INET_ADDRSTRLEN];
        if (!interfaces[i].is_internal && interfaces[i].address.address4.sin_family == AF_INET &&
            uv_ip4_name(&interfaces[i].address.address4, address, sizeof address) == 0) {
            printf("on this network: http://%s:%u\n", address, port);
        }
    }
    uv_free_interface_addresses(interfaces, count);
}

void addresses_announce(const char *host, uint16_t port) {
    printf(strchr(host, ':') && host[0] != '[' ? "listening on http://[%s]:%u\n"
                                               : "listening on http://%s:%u\n",
           host, port);
    if (strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0) {
        announce_interfaces(port);
    }
    (void)fflush(stdout);
}
