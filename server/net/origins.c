#include "server/net/origins.h"

#include <stdio.h>
#include <string.h>

#include "server/base/log.h"
#include "server/net/span.h"

enum {
    ORIGIN_SIZE = 320
};

static const rate WARNING_RATE = {.burst = 5, .interval_ms = 60000};

typedef struct site {
    span scheme;
    span authority; // Without the port, if that is the scheme's usual one.
} site;

static span without_usual_port(span authority, span scheme) {
    return span_without_suffix(authority, span_equal(scheme, span_of("https")) ? ":443" : ":80");
}

static bool read_site(span origin, site *parsed) {
    origin = span_without_suffix(origin, "/");
    char text[ORIGIN_SIZE];
    const char *divider = span_copy(origin, text, sizeof text) ? strstr(text, "://") : NULL;
    if (!divider) {
        return false;
    }
    const char *authority = divider + strlen("://");
    parsed->scheme = (span){origin.start, (size_t)(divider - text)};
    parsed->authority =
        without_usual_port((span){origin.start + (authority - text), strlen(authority)}, parsed->scheme);
    return parsed->scheme.length > 0 && parsed->authority.length > 0 && !strpbrk(authority, "/?#@") &&
           !strpbrk(text, "* \t\r\n");
}

static bool is_any(span item) {
    return span_equal(item, span_of("*"));
}

// What a browser sends for a page that was opened from a file, or is in a sandbox.
static bool is_opaque(span origin) {
    return span_equal(origin, span_of("null")) || span_equal(origin, span_of("file://"));
}

bool origins_init(net_origins *origins, const char *list, char *fault, size_t fault_size) {
    *origins = (net_origins){.allowed = list};
    for (span rest = span_of(list), item; span_take_last(&rest, &item);) {
        site parsed;
        if (!is_any(item) && !is_opaque(item) && !read_site(item, &parsed)) {
            (void)snprintf(fault, fault_size,
                           "--allowed-origins: \"%.*s\" is not *, or an origin such as https://example.com",
                           span_first_line_length(item), item.start);
            return false;
        }
    }
    return true;
}

static bool is_same_origin(span one, span other) {
    site first;
    site second;
    if (read_site(one, &first) && read_site(other, &second)) {
        return span_equal(first.scheme, second.scheme) && span_equal(first.authority, second.authority);
    }
    return is_opaque(one) && is_opaque(other);
}

static bool is_listed(const char *list, span origin) {
    for (span rest = span_of(list), item; span_take_last(&rest, &item);) {
        if (is_any(item) || is_same_origin(item, origin)) {
            return true;
        }
    }
    return false;
}

// The scheme is not compared: behind a proxy that ends TLS, the server cannot know its own.
// A chain of proxies may have made a list of the hosts.
static bool is_hosted_at(const char *hosts, span origin) {
    site parsed;
    if (!read_site(origin, &parsed)) {
        return false;
    }
    for (span rest = span_of(hosts), host; span_take_last(&rest, &host);) {
        if (span_equal(parsed.authority, without_usual_port(host, parsed.scheme))) {
            return true;
        }
    }
    return false;
}

bool origins_is_foreign(const origin_claim *claim, bool from_proxy) {
    span origin = span_of(claim->origin);
    return claim->origin && !is_hosted_at(claim->host, origin) &&
           !(from_proxy && is_hosted_at(claim->forwarded_host, origin));
}

bool origins_admit(net_origins *origins, const origin_claim *claim, bool from_proxy, int64_t now_ms) {
    if (!origins_is_foreign(claim, from_proxy) || is_listed(origins->allowed, span_of(claim->origin))) {
        return true;
    }
    if (rate_allow(&origins->warnings, WARNING_RATE, now_ms)) {
        bool proxy_unnamed = claim->forwarded_host && !from_proxy;
        log_warn("refused a WebSocket from the origin \"%.100s\" to the host \"%.100s\"; if that site is "
                 "yours, add it to --allowed-origins%s",
                 claim->origin, span_of(claim->host).start,
                 proxy_unnamed ? ", or name your proxy in --trusted-proxies" : "");
    }
    return false;
}
