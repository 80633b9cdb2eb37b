#include "server/net/gateways.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_SIZE = 256
};

static bool read_ipv4_route(const char *line, ip_address *gateway) {
    char digits[sizeof "0100A8C0"];
    if (sscanf(line, "%*s 00000000 %8s", digits) != 1) {
        return false;
    }
    // The kernel prints the address's bytes as one number of this machine's.
    uint32_t bytes = (uint32_t)strtoul(digits, NULL, 16);
    *gateway = address_of_ipv4(&bytes);
    return true;
}

static bool read_ipv6_route(const char *line, ip_address *gateway) {
    char digits[2 * sizeof gateway->bytes + 1];
    return sscanf(line, "%*s 00 %*s %*s %32s", digits) == 1 &&
           sodium_hex2bin(gateway->bytes, sizeof gateway->bytes, digits, strlen(digits), NULL, NULL, NULL) ==
               0;
}

static void read_table(net_gateways *gateways, const char *path,
                       bool (*read_route)(const char *, ip_address *)) {
    FILE *routes = fopen(path, "re");
    if (!routes) {
        return;
    }
    for (char line[LINE_SIZE]; gateways->count < GATEWAYS_MAX && fgets(line, sizeof line, routes);) {
        ip_range gateway = {.prefix_bits = 8 * sizeof gateway.base.bytes};
        if (read_route(line, &gateway.base) && address_is_private(&gateway.base)) {
            gateways->ranges[gateways->count++] = gateway;
        }
    }
    (void)fclose(routes);
}

net_gateways gateways_read(const char *ipv4_path, const char *ipv6_path) {
    net_gateways gateways = {0};
    read_table(&gateways, ipv4_path, read_ipv4_route);
    read_table(&gateways, ipv6_path, read_ipv6_route);
    return gateways;
}
