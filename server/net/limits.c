#include "server/net/limits.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "common/engine/base.h"
#include "server/log.h"
#include "server/system.h"

enum {
    // For the standard streams, the loop, the listener and the database.
    RESERVED_DESCRIPTORS = 32,
    // A classroom of 40 behind one address, with a browser's six connections and a socket each, brings 280.
    ADDRESS_CONNECTIONS_MAX = 1024,
    ADDRESS_REQUEST_BURST = 2000,
    ADDRESS_REQUEST_INTERVAL_MS = 10,
};

// The limit is lowered as well as raised: libwebsockets allocates for every possible descriptor, and some
// containers allow a billion.
static bool fit_descriptors(size_t *max_connections) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) {
        return false;
    }
    if (limit.rlim_max <= RESERVED_DESCRIPTORS) {
        errno = EMFILE;
        return false;
    }
    if (*max_connections > limit.rlim_max - RESERVED_DESCRIPTORS) {
        *max_connections = limit.rlim_max - RESERVED_DESCRIPTORS;
        log_warn("the limit on open files allows only %zu connections", *max_connections);
    }
    limit.rlim_cur = *max_connections + RESERVED_DESCRIPTORS;
    return setrlimit(RLIMIT_NOFILE, &limit) == 0;
}

bool limits_init(net_limits *limits, const net_options *options, char *fault, size_t fault_size) {
    *limits = (net_limits){
        .max_connections = options->max_connections,
        .by_address = options->budget != NULL,
        .requests.limit = {.burst = ADDRESS_REQUEST_BURST, .interval_ms = ADDRESS_REQUEST_INTERVAL_MS},
    };
    if (!fit_descriptors(&limits->max_connections)) {
        (void)snprintf(fault, fault_size, "cannot set the limit on open files: %s", strerror(errno));
        return false;
    }
    return true;
}

static bool has_room(const net_limits *limits, const char *address, size_t own_count) {
    const net_visitor *visitor = table_get(&limits->visitors, address);
    return !limits->by_address || !visitor || visitor->connection_count - own_count < ADDRESS_CONNECTIONS_MAX;
}

static net_visitor *count_connection(net_limits *limits, const char *address) {
    net_visitor *visitor = table_get(&limits->visitors, address);
    if (!visitor) {
        visitor = system_allocate(sizeof *visitor);
        text_copy(visitor->address, sizeof visitor->address, address);
        table_put(&limits->visitors, visitor->address, visitor);
    }
    visitor->connection_count++;
    limits->connection_count++;
    return visitor;
}

net_visitor *limits_admit(net_limits *limits, const char *address, bool is_proxy, http_refusal *refusal) {
    if (limits->connection_count >= limits->max_connections) {
        *refusal = HTTP_SERVER_FULL;
        return NULL;
    }
    if (!is_proxy && !has_room(limits, address, 0)) {
        *refusal = HTTP_TOO_MANY_CONNECTIONS;
        return NULL;
    }
    return count_connection(limits, address);
}

bool limits_transfer(net_limits *limits, net_visitor **visitor, const char *address) {
    net_visitor *proxy = *visitor;
    if (!has_room(limits, address, text_equal(proxy->address, address) ? 1 : 0)) {
        return false;
    }
    *visitor = count_connection(limits, address);
    limits_release(limits, proxy);
    return true;
}

void limits_release(net_limits *limits, net_visitor *visitor) {
    limits->connection_count--;
    if (--visitor->connection_count == 0) {
        table_remove(&limits->visitors, visitor->address);
        free(visitor);
    }
}

bool limits_allow_request(net_limits *limits, const char *address, int64_t now_ms) {
    return !limits->by_address || limiter_allow(&limits->requests, address, now_ms);
}

void limits_free(net_limits *limits) {
    table_free(&limits->visitors);
    limiter_free(&limits->requests);
}
