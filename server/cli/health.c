// Asks a running server for /healthz, so that an image needs no HTTP client.
#include <errno.h>
#include <inttypes.h>
#include <netdb.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include "common/engine/base.h"
#include "server/cli/commands.h"

static const struct timeval TIME_LIMIT = {.tv_sec = 3};
static const char REQUEST[] = "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
static const char HEALTHY[] = "HTTP/1.1 200 ";

// Both serve IPv4, whose loopback even a container with IPv6 switched off has.
static const char *reachable_host(const char *host) {
    return text_equal(host, "0.0.0.0") || text_equal(host, "::") ? "127.0.0.1" : host;
}

static const char *last_cause(void) {
    return errno == EAGAIN || errno == EINPROGRESS ? "no answer in time" : strerror(errno);
}

// Returns null, or the cause of failure. The limit on sending is also the limit on connecting.
static const char *ask(int descriptor, const struct addrinfo *address) {
    if (setsockopt(descriptor, SOL_SOCKET, SO_SNDTIMEO, &TIME_LIMIT, sizeof TIME_LIMIT) != 0 ||
        setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &TIME_LIMIT, sizeof TIME_LIMIT) != 0 ||
        connect(descriptor, address->ai_addr, address->ai_addrlen) != 0 ||
        send(descriptor, REQUEST, strlen(REQUEST), MSG_NOSIGNAL) < 0) {
        return last_cause();
    }
    char status[sizeof HEALTHY] = "";
    if (recv(descriptor, status, strlen(HEALTHY), MSG_WAITALL) < 0) {
        return last_cause();
    }
    return text_equal(status, HEALTHY) ? NULL : "the answer was not 200 OK";
}

// A name such as localhost may have several addresses, and the server listens on one.
static const char *ask_each(const struct addrinfo *first) {
    const char *cause = "no such address";
    for (const struct addrinfo *each = first; each && cause; each = each->ai_next) {
        int descriptor = socket(each->ai_family, SOCK_STREAM, 0);
        cause = descriptor < 0 ? last_cause() : ask(descriptor, each);
        if (descriptor >= 0) {
            close(descriptor);
        }
    }
    return cause;
}

int command_health(const settings *chosen) {
    const char *host = reachable_host(chosen->host);
    char port[sizeof "65535"];
    (void)snprintf(port, sizeof port, "%" PRIu16, (uint16_t)chosen->port);
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    int status = getaddrinfo(host, port, &hints, &found);
    const char *cause = status == 0 ? ask_each(found) : gai_strerror(status);
    if (status == 0) {
        freeaddrinfo(found);
    }
    if (cause) {
        cli_complain("no healthy server on %s port %s: %s", host, port, cause);
        return EXIT_FAILURE;
    }
    puts("ok");
    return EXIT_SUCCESS;
}
