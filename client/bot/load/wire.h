// One WebSocket connection under epoll, at one read for each arrival and one write for each message.
// client/link does far more, at several times the cost: a load must be cheaper than the server it measures.
#pragma once

#include <netinet/in.h>

#include "client/bot/load/frames.h"

enum {
    WIRE_PAYLOAD_MAX = 512,
    WIRE_FAULT_SIZE = 64,
};

typedef union wire_address {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} wire_address;

typedef struct wire_handlers {
    void (*opened)(void *owner);
    void (*message)(void *owner, const uint8_t *payload, size_t length);
} wire_handlers;

// What all the wires to one server share.
typedef struct wire_route {
    int epoll_fd;
    wire_address address;
    const char *authority; // For the Host header.
    wire_handlers handlers;
} wire_route;

// Closed when zeroed.
typedef struct wire {
    const wire_route *route; // Null while closed.
    void *owner;             // Given to the handlers, and as epoll's `data.ptr`.
    int fd;
    bool upgraded;
    byte_buffer head; // Of the handshake's response.
    byte_buffer unsent;
    framer frames;
    // Once set, the wire does nothing more. Its owner closes it, but never from within a handler.
    char fault[WIRE_FAULT_SIZE];
} wire;

void wire_open(wire *line, const wire_route *route, const char *path, void *owner);
// Acts on the events that epoll reported.
void wire_serve(wire *line, uint32_t events);
void wire_send(wire *line, uint8_t opcode, const uint8_t *payload, size_t length);
// Keeps the first fault only.
void wire_fail(wire *line, const char *format, ...) __attribute__((format(printf, 2, 3)));
void wire_close(wire *line);
