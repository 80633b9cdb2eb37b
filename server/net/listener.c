#include "server/net/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/base/system.h"
#include "server/base/log.h"
#include "server/net/http_reply.h"

enum {
    BACKLOG = 4096,
    // So that a crowd arriving doesn't hold up those who are playing.
    ACCEPTS_PER_ROUND_MAX = 32,
};

typedef union socket_address {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} socket_address;

static bool set_option(int descriptor, int level, int option, int value) {
    return setsockopt(descriptor, level, option, &value, sizeof value) == 0;
}

// Of a name with both kinds of address, such as localhost, IPv4 is the one that every client tries.
static const struct addrinfo *prefer_ipv4(const struct addrinfo *first) {
    for (const struct addrinfo *each = first; each; each = each->ai_next) {
        if (each->ai_family == AF_INET) {
            return each;
        }
    }
    return first;
}

// Returns null, or the cause of failure.
static const char *listen_at(net_listener *listener, const struct addrinfo *address) {
    int descriptor = socket(address->ai_family, SOCK_STREAM, 0);
    if (descriptor < 0) {
        return strerror(errno);
    }
    socket_address bound = {0};
    socklen_t size = sizeof bound;
    bool is_ipv6 = address->ai_family == AF_INET6;
    if (!set_option(descriptor, SOL_SOCKET, SO_REUSEADDR, 1) ||
        (is_ipv6 && !set_option(descriptor, IPPROTO_IPV6, IPV6_V6ONLY, 0)) ||
        bind(descriptor, address->ai_addr, address->ai_addrlen) != 0 || listen(descriptor, BACKLOG) != 0 ||
        getsockname(descriptor, &bound.any, &size) != 0) {
        const char *cause = strerror(errno);
        close(descriptor);
        return cause;
    }
    listener->descriptor = descriptor;
    listener->port = ntohs(is_ipv6 ? bound.v6.sin6_port : bound.v4.sin_port);
    return NULL;
}

bool listener_bind(net_listener *listener, const net_options *options, char *fault, size_t fault_size) {
    *listener = (net_listener){.descriptor = -1, .spare_descriptor = -1};
    char port[sizeof "65535"];
    (void)snprintf(port, sizeof port, "%u", options->port);
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    int status = getaddrinfo(options->host, port, &hints, &found);
    const char *cause = status == 0 ? listen_at(listener, prefer_ipv4(found)) : gai_strerror(status);
    if (cause) {
        (void)snprintf(fault, fault_size, "cannot listen on %s port %s: %s", options->host, port, cause);
    }
    if (status == 0) {
        freeaddrinfo(found);
    }
    return !cause;
}

static void take_spare(net_listener *listener) {
    if (listener->spare_descriptor < 0) {
        listener->spare_descriptor = open("/dev/null", O_RDONLY | O_CLOEXEC);
    }
}

static void release_spare(net_listener *listener) {
    if (listener->spare_descriptor >= 0) {
        close(listener->spare_descriptor);
        listener->spare_descriptor = -1;
    }
}

// A connection that cannot be accepted stays in the backlog and wakes the loop without end. The spare
// descriptor makes room to tell it no. Returns 0, or what accept failed with.
static int turn_away_with_spare(net_listener *listener) {
    release_spare(listener);
    int descriptor = accept(listener->descriptor, NULL, NULL);
    int error = descriptor < 0 ? errno : 0;
    if (descriptor >= 0) {
        http_reply_turn_away(descriptor, HTTP_SERVER_FULL);
    }
    take_spare(listener);
    return error;
}

static ip_address address_of(const socket_address *peer) {
    if (peer->any.sa_family == AF_INET) {
        return address_of_ipv4(&peer->v4.sin_addr);
    }
    ip_address address;
    memcpy(address.bytes, &peer->v6.sin6_addr, sizeof address.bytes);
    return address;
}

// Returns 0, or what accept failed with.
static int accept_one(net_listener *listener) {
    int64_t began_ns = system_work_ns();
    socket_address peer = {0};
    socklen_t size = sizeof peer;
    int descriptor = accept(listener->descriptor, &peer.any, &size);
    if (descriptor < 0) {
        return errno;
    }
    listener->starved = false;
    (void)set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
    listener->on_connection(listener, &(net_arrival){descriptor, address_of(&peer), began_ns});
    return 0;
}

static bool is_shortage(int error) {
    return error == EMFILE || error == ENFILE || error == ENOBUFS || error == ENOMEM;
}

static int relieve_shortage(net_listener *listener, int error) {
    if (!listener->starved) {
        listener->starved = true;
        log_warn("turning connections away: %s", strerror(error));
    }
    return turn_away_with_spare(listener);
}

static void on_readable(uv_poll_t *poll, int status, int events) {
    (void)status;
    (void)events;
    net_listener *listener = CONTAINER_OF(poll, net_listener, poll);
    int error = 0;
    for (int i = 0; i < ACCEPTS_PER_ROUND_MAX && error == 0; i++) {
        error = accept_one(listener);
        if (is_shortage(error)) {
            error = relieve_shortage(listener, error);
        }
    }
    if (is_shortage(error)) {
        uv_poll_stop(poll);
    }
}

void listener_start(net_listener *listener, uv_loop_t *loop, listener_callback *on_connection) {
    listener->on_connection = on_connection;
    uv_poll_init_socket(loop, &listener->poll, listener->descriptor);
    listener_resume(listener);
}

void listener_resume(net_listener *listener) {
    take_spare(listener);
    if (!uv_is_active((uv_handle_t *)&listener->poll)) {
        uv_poll_start(&listener->poll, UV_READABLE, on_readable);
    }
}

void listener_close(net_listener *listener) {
    if (listener->on_connection) {
        uv_close((uv_handle_t *)&listener->poll, NULL);
    }
    close(listener->descriptor);
    release_spare(listener);
}
