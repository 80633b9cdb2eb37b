#include "server/net/socket_input.h"

#include <string.h>

#include "server/base/uptime.h"
#include "server/net/socket_output.h"

enum {
    // With this much unsent, a client's requests wait.
    OUTBOX_BUSY_SIZE = 64 * 1024,
    // A held socket is read this far, so that its pongs are seen on time.
    INBOX_FULL_SIZE = 16 * 1024,
};

static bool is_backed_up(const net_socket *socket) {
    return socket->outbox.length >= OUTBOX_BUSY_SIZE;
}

bool socket_wants_input(const net_socket *socket) {
    return socket->intake != INTAKE_ENDED && socket->inbox.length < INBOX_FULL_SIZE && !is_backed_up(socket);
}

static void note_life(net_socket *socket) {
    if (!socket->sealed) {
        connection_allow(socket->connection, SOCKET_SILENCE_MAX_MS);
    }
}

static void take_message(net_socket *socket, const frame_content *message) {
    if (socket->closing) {
        return;
    }
    note_life(socket);
    if (socket->held || socket->inbox.length > 0) {
        buffer_append(&socket->inbox, &message->length, sizeof message->length);
        buffer_append(&socket->inbox, message->payload, message->length + 1);
    } else {
        socket->hub->handlers.on_message(socket->peer, message->payload, message->length);
    }
}

static void take_pong(net_socket *socket, const frame_content *pong) {
    if (socket->closing || !socket->awaits_pong || pong->length != sizeof socket->ping_payload ||
        memcmp(pong->payload, &socket->ping_payload, pong->length) != 0) {
        return;
    }
    socket->awaits_pong = false;
    note_life(socket);
    socket->hub->handlers.on_round_trip(socket->peer, uptime_ms() - socket->pinged_at_ms);
}

// Returns whether there was one.
static bool take_frame(net_socket *socket) {
    frame_content *content = &socket->hub->incoming;
    switch (frames_take(&socket->connection->input, &socket->fragments, content)) {
    case FRAMES_NEED_MORE:
        return false;
    case FRAMES_FRAGMENT:
        break;
    case FRAMES_MESSAGE:
        take_message(socket, content);
        break;
    case FRAMES_PING:
        socket_send_frame(socket, FRAME_PONG, content->payload, content->length);
        break;
    case FRAMES_PONG:
        take_pong(socket, content);
        break;
    case FRAMES_CLOSE:
        socket->intake = INTAKE_DISCARDED;
        socket_send_close(socket, content->close_code);
        break;
    case FRAMES_FAULT:
        socket->intake = INTAKE_DISCARDED;
        socket->fault_code = content->close_code;
        break;
    }
    return true;
}

static bool may_deliver_waiting(const net_socket *socket) {
    return socket->inbox.length > 0 && !socket->held && !socket->closing && !is_backed_up(socket);
}

static void deliver_waiting(net_socket *socket) {
    size_t length;
    memcpy(&length, socket->inbox.bytes, sizeof length);
    socket->hub->handlers.on_message(socket->peer, socket->inbox.bytes + sizeof length, length);
    buffer_consume(&socket->inbox, sizeof length + length + 1);
}

static bool may_take_frame(const net_socket *socket) {
    return socket->intake == INTAKE_FRAMES && socket->connection->input.length > 0 &&
           socket_wants_input(socket);
}

// Returns false if the turn ended first.
static bool take_what_has_come(net_socket *socket) {
    for (bool is_first = true; may_deliver_waiting(socket) || may_take_frame(socket); is_first = false) {
        if (!is_first && turns_is_over(socket->connection)) {
            turns_ask(socket->connection);
            return false;
        }
        if (may_deliver_waiting(socket)) {
            deliver_waiting(socket);
        } else if (!take_frame(socket)) {
            break;
        }
    }
    return true;
}

void socket_take_input(net_socket *socket) {
    if (take_what_has_come(socket) && socket_wants_input(socket)) {
        if (connection_read(socket->connection) == READ_END) {
            socket->intake = INTAKE_ENDED;
            socket_flush(socket->hub);
            socket_mute(socket);
        }
        (void)take_what_has_come(socket);
    }
    if (socket->intake != INTAKE_FRAMES) {
        buffer_clear(&socket->connection->input);
    }
}

void net_hold(net_socket *socket, bool held) {
    socket->held = held;
    if (!held && (socket->inbox.length > 0 || socket->fault_code)) {
        turns_ask(socket->connection);
    }
}
