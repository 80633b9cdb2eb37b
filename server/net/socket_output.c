#include "server/net/socket_output.h"

#include <errno.h>
#include <sodium.h>

#include "server/base/uptime.h"

enum {
    // Pushes come unasked, so only dropping the reader bounds them.
    OUTBOX_MAX_SIZE = 512 * 1024,
    CLOSE_TIME_LIMIT_MS = 10000,
};

void socket_mute(net_socket *socket) {
    socket->sealed = socket->mute = true;
    buffer_clear(&socket->outbox);
}

// Returns how much the kernel took. A failed connection is left for reading to find, behind its last input.
static size_t write_some(net_socket *socket, span bytes) {
    ssize_t length = send(socket->connection->descriptor, bytes.start, bytes.length, MSG_NOSIGNAL);
    if (length < 0 && errno != EAGAIN && errno != EINTR) {
        socket_mute(socket);
        turns_ask(socket->connection);
    }
    return length < 0 ? 0 : (size_t)length;
}

void socket_write_outbox(net_socket *socket) {
    if (socket->outbox.length > 0) {
        size_t written = write_some(socket, (span){socket->outbox.bytes, socket->outbox.length});
        buffer_consume(&socket->outbox, written);
    }
}

static void transmit(net_socket *socket, span bytes) {
    bool was_waiting = socket->outbox.length > 0;
    size_t written = socket->mute || was_waiting ? 0 : write_some(socket, bytes);
    if (socket->mute || written == bytes.length) {
        return;
    }
    buffer_append(&socket->outbox, bytes.start + written, bytes.length - written);
    if (socket->outbox.length > OUTBOX_MAX_SIZE) {
        socket_mute(socket);
        socket->intake = INTAKE_ENDED;
        socket->closing = true;
    }
    if (socket->mute || !was_waiting) {
        turns_ask(socket->connection);
    }
}

void socket_flush(socket_hub *hub) {
    batch_empty(&hub->batch, transmit);
}

void socket_send(net_socket *socket, span header, span payload) {
    socket_hub *hub = socket->hub;
    if (socket->sealed || batch_add(&hub->batch, socket, header, payload)) {
        return;
    }
    socket_flush(hub);
    if (!batch_add(&hub->batch, socket, header, payload)) {
        transmit(socket, header);
        transmit(socket, payload);
    }
}

void socket_send_frame(net_socket *socket, frame_opcode opcode, const void *payload, size_t length) {
    uint8_t header[FRAME_HEADER_MAX];
    size_t header_length = frames_write_header(header, opcode, length);
    socket_send(socket, (span){(const char *)header, header_length}, (span){payload, length});
}

void net_send(net_socket *socket, const char *text, size_t length) {
    socket_send_frame(socket, FRAME_TEXT, text, length);
}

void socket_send_close(net_socket *socket, uint16_t close_code) {
    if (!socket->sealed) {
        const uint8_t code[] = {(uint8_t)(close_code >> 8), (uint8_t)close_code};
        socket_send_frame(socket, FRAME_CLOSE, code, close_code == CLOSE_NO_CODE ? 0 : sizeof code);
        socket->sealed = true;
        connection_allow(socket->connection, CLOSE_TIME_LIMIT_MS);
    }
}

void net_close(net_socket *socket, uint16_t close_code) {
    if (!socket->closing) {
        socket_send_close(socket, close_code);
        socket->closing = true;
        turns_ask(socket->connection);
    }
}

// A payload that cannot be guessed cannot be answered early.
void socket_ping(net_socket *socket) {
    randombytes_buf(&socket->ping_payload, sizeof socket->ping_payload);
    socket->awaits_pong = true;
    socket->pinged_at_ms = uptime_ms();
    socket_send_frame(socket, FRAME_PING, &socket->ping_payload, sizeof socket->ping_payload);
}

void net_measure_round_trip(net_socket *socket) {
    socket_ping(socket);
}
