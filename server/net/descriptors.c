#include "server/net/descriptors.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "server/base/log.h"

enum {
    // For the standard streams, the loop, the listener and the database.
    RESERVED_DESCRIPTORS = 32
};

static bool fit(size_t *max_connections) {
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

bool descriptors_fit(size_t *max_connections, char *fault, size_t fault_size) {
    if (!fit(max_connections)) {
        (void)snprintf(fault, fault_size, "cannot set the limit on open files: %s", strerror(errno));
        return false;
    }
    return true;
}
