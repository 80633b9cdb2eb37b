#include "server/net/proxies.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "server/base/log.h"

static const rate WARNING_RATE = {.burst = 3, .interval_ms = 600000};

bool proxies_init(net_proxies *proxies, const char *list, char *fault, size_t fault_size) {
    *proxies = (net_proxies){.gateways = gateways_read("/proc/net/route", "/proc/net/ipv6_route")};
    for (span rest = span_of(list), item; span_take_last(&rest, &item);) {
        if (proxies->count == PROXY_RANGES_MAX) {
            (void)snprintf(fault, fault_size, "--trusted-proxies takes at most %d entries", PROXY_RANGES_MAX);
            return false;
        }
        if (!address_read_range(item, &proxies->ranges[proxies->count++])) {
            (void)snprintf(fault, fault_size,
                           "--trusted-proxies: \"%.*s\" is not an address, or a range such as 10.0.0.0/8",
                           span_first_line_length(item), item.start);
            return false;
        }
    }
    return true;
}

bool proxies_trust(const net_proxies *proxies, const ip_address *address) {
    return address_is_among(address, proxies->ranges, proxies->count);
}

bool proxies_trust_any(const net_proxies *proxies, const ip_range *range) {
    for (size_t i = 0; i < proxies->count; i++) {
        if (address_is_among(&proxies->ranges[i].base, range, 1)) {
            return true;
        }
    }
    return proxies_trust(proxies, &range->base);
}

void proxies_note_header(proxy_traces *traces, const char *name, const char *value) {
    static const char FAMILY[] = "X-Forwarded-";
    traces->any |= strncasecmp(name, FAMILY, strlen(FAMILY)) == 0 || strcasecmp(name, "Forwarded") == 0 ||
                   strcasecmp(name, "Via") == 0 || strcasecmp(name, "X-Real-IP") == 0;
    if (strcasecmp(name, "X-Forwarded-For") != 0) {
        return;
    }
    // The nearest proxies write last, so it is the first lines that give way.
    if (traces->count == FORWARDED_LINES_MAX) {
        traces->count--;
        memmove(traces->lines, traces->lines + 1, traces->count * sizeof traces->lines[0]);
    }
    traces->lines[traces->count++] = value;
}

// Each hop names the one before it, so the list can be believed from its end for as long as the hops are
// trusted. Past an entry that is no address, nothing can. Returns whether the whole list was believed.
static bool follow_hops(const net_proxies *proxies, const proxy_traces *traces, ip_address *client) {
    for (size_t line = traces->count; line > 0; line--) {
        for (span rest = span_of(traces->lines[line - 1]), item; span_take_last(&rest, &item);) {
            ip_address hop;
            if (!proxies_trust(proxies, client) || !address_read(item, &hop)) {
                return false;
            }
            *client = hop;
        }
    }
    return true;
}

ip_address proxies_find_client(net_proxies *proxies, const ip_address *peer, const proxy_traces *traces,
                               int64_t now_ms) {
    ip_address client = *peer;
    bool forwards = !follow_hops(proxies, traces, &client) || (traces->any && !proxies_trust(proxies, peer));
    if (forwards && address_is_private(&client) && !proxies_trust(proxies, &client) &&
        rate_allow(&proxies->warnings, WARNING_RATE, now_ms)) {
        char text[ADDRESS_TEXT_SIZE];
        address_write(&client, text);
        log_warn(
            "%s forwards requests but is not trusted, so all its visitors share one address's limits; if "
            "it is your proxy, add it to --trusted-proxies",
            text);
    }
    return client;
}

bool proxies_is_insider(const net_proxies *proxies, const ip_address *peer, const proxy_traces *traces) {
    return !traces->any && address_is_private(peer) &&
           !address_is_among(peer, proxies->gateways.ranges, proxies->gateways.count);
}
