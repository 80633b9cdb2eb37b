#include "client/bot/load/wire.h"

#include <assert.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

enum {
    READ_SIZE = 64 * 1024,
    REQUEST_SIZE = 1024,
    HEAD_MAX = 8192,
    UNSENT_MAX = 1024 * 1024,
};

#define HEAD_END "\r\n\r\n"
#define STATUS_PREFIX "HTTP/1.1 "

void wire_fail(wire *line, const char *format, ...) {
    if (line->fault[0]) {
        return;
    }
    va_list values;
    va_start(values, format);
    vsnprintf(line->fault, sizeof line->fault, format, values);
    va_end(values);
}

static void fail_unless_busy(wire *line) {
    if (errno != EAGAIN && errno != EINTR && errno != EINPROGRESS) {
        wire_fail(line, "%s", strerror(errno));
    }
}

static void watch(wire *line, int operation, uint32_t events) {
    struct epoll_event wanted = {.events = events, .data.ptr = line->owner};
    if (epoll_ctl(line->route->epoll_fd, operation, line->fd, &wanted) != 0) {
        wire_fail(line, "%s", strerror(errno));
    }
}

static size_t send_some(wire *line, const void *bytes, size_t length) {
    ssize_t sent = send(line->fd, bytes, length, MSG_NOSIGNAL);
    if (sent < 0) {
        fail_unless_busy(line);
        return 0;
    }
    return (size_t)sent;
}

static void send_or_keep(wire *line, const uint8_t *bytes, size_t length) {
    if (line->fault[0]) {
        return;
    }
    size_t sent = line->unsent.length ? 0 : send_some(line, bytes, length);
    if (sent == length) {
        return;
    }
    watch(line, EPOLL_CTL_MOD, EPOLLIN | EPOLLOUT);
    buffer_append(&line->unsent, bytes + sent, length - sent);
    if (line->unsent.length > UNSENT_MAX) {
        wire_fail(line, "the server has stopped reading");
    }
}

static void send_kept(wire *line) {
    buffer_consume(&line->unsent, send_some(line, line->unsent.bytes, line->unsent.length));
    if (line->unsent.length == 0) {
        watch(line, EPOLL_CTL_MOD, EPOLLIN);
    }
}

void wire_send(wire *line, uint8_t opcode, const uint8_t *payload, size_t length) {
    assert(length <= WIRE_PAYLOAD_MAX);
    uint8_t frame[FRAME_WRITTEN_HEADER_MAX + WIRE_PAYLOAD_MAX];
    send_or_keep(line, frame, framer_write(&line->frames, frame, opcode, payload, length));
}

// The key guards against proxies, and loopback has none, so it need not be secret.
static void send_handshake(wire *line, const char *path) {
    char request[REQUEST_SIZE];
    int length = snprintf(request, sizeof request,
                          "GET %s HTTP/1.1\r\nHost: %s\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                          "Sec-WebSocket-Key: Z2VtcmFjZS1ib3QgbG9hZA==\r\nSec-WebSocket-Version: 13" HEAD_END,
                          path, line->route->authority);
    assert(length > 0 && length < REQUEST_SIZE);
    send_or_keep(line, (const uint8_t *)request, (size_t)length);
}

// Closing with a reset leaves no port in TIME_WAIT, so that one large run can follow another.
static bool set_options(int fd) {
    const struct linger reset = {.l_onoff = 1, .l_linger = 0};
    const int on = 1;
    return setsockopt(fd, SOL_SOCKET, SO_LINGER, &reset, sizeof reset) == 0 &&
           setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0;
}

void wire_open(wire *line, const wire_route *route, const char *path, void *owner) {
    const wire_address *to = &route->address;
    int fd = socket(to->any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0) {
        wire_fail(line, "%s", strerror(errno));
        return;
    }
    *line = (wire){.route = route, .owner = owner, .fd = fd};
    socklen_t size = to->any.sa_family == AF_INET ? sizeof to->v4 : sizeof to->v6;
    if (!framer_open(&line->frames) || !set_options(fd) || connect(fd, &to->any, size) != 0) {
        fail_unless_busy(line);
    }
    watch(line, EPOLL_CTL_ADD, EPOLLIN);
    send_handshake(line, path);
}

static void take_frame(void *context, uint8_t opcode, const uint8_t *payload, size_t length) {
    wire *line = context;
    if (line->fault[0]) {
        return;
    }
    if (opcode == WSLAY_PING) {
        wire_send(line, WSLAY_PONG, payload, length);
    } else if (opcode == WSLAY_CONNECTION_CLOSE) {
        wire_fail(line, "the server closed with code %d",
                  length < 2 ? WSLAY_CODE_NO_STATUS_RCVD : payload[0] << 8 | payload[1]);
    } else if (opcode != WSLAY_PONG) {
        line->route->handlers.message(line->owner, payload, length);
    }
}

static void take_frames(wire *line, const uint8_t *bytes, size_t length) {
    if (!framer_feed(&line->frames, bytes, length, take_frame, line)) {
        wire_fail(line, "the server sent a broken or oversized frame");
    }
}

static bool check_status(wire *line, const char *head, size_t length) {
    size_t prefix = strlen(STATUS_PREFIX);
    if (length < prefix + strlen("101") || memcmp(head, STATUS_PREFIX, prefix) != 0) {
        wire_fail(line, "the answer is not HTTP/1.1");
    } else if (memcmp(head + prefix, "101", strlen("101")) != 0) {
        wire_fail(line, "HTTP %.3s", head + prefix);
    }
    return !line->fault[0];
}

static void take_head(wire *line, const uint8_t *bytes, size_t length) {
    byte_buffer *head = &line->head;
    if (head->length > HEAD_MAX) {
        wire_fail(line, "the answer to the handshake is too long");
        return;
    }
    buffer_append(head, bytes, length);
    const char *end = memmem(head->bytes, head->length, HEAD_END, strlen(HEAD_END));
    if (end && check_status(line, head->bytes, (size_t)(end - head->bytes))) {
        size_t used = (size_t)(end - head->bytes) + strlen(HEAD_END);
        line->upgraded = true;
        line->route->handlers.opened(line->owner);
        take_frames(line, (const uint8_t *)head->bytes + used, head->length - used);
        buffer_clear(head);
    }
}

static void receive(wire *line) {
    uint8_t bytes[READ_SIZE];
    ssize_t length = recv(line->fd, bytes, sizeof bytes, 0);
    if (length < 0) {
        fail_unless_busy(line);
    } else if (length == 0) {
        wire_fail(line, "the server closed the connection");
    } else if (line->upgraded) {
        take_frames(line, bytes, (size_t)length);
    } else {
        take_head(line, bytes, (size_t)length);
    }
}

void wire_serve(wire *line, uint32_t events) {
    if (events & EPOLLOUT && line->unsent.length) {
        send_kept(line);
    }
    if (events & ~EPOLLOUT && !line->fault[0]) {
        receive(line);
    }
}

void wire_close(wire *line) {
    if (line->route) {
        close(line->fd);
    }
    line->route = NULL;
    buffer_clear(&line->head);
    buffer_clear(&line->unsent);
    framer_close(&line->frames);
}
