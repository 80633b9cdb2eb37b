// What a socket sends: messages, pings and its close frame.
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "server/net/socket_state.h"
#include "server/system.h"

enum {
    // Pushes come unasked, so only dropping the reader bounds them.
    OUTBOX_MAX_SIZE = 512 * 1024,
    CLOSE_TIME_LIMIT_MS = 10000,
};

void socket_stop_sending(net_socket *socket) {
    socket->sealed = true;
    queue_clear(&socket->outbox);
    socket_make_due(socket);
}

void socket_drop(net_socket *socket) {
    socket->dropped = true;
    socket->closing = true;
    socket_stop_sending(socket);
}

static void write_frame(net_socket *socket, enum lws_write_protocol kind, unsigned char *payload,
                        size_t length) {
    if (lws_write(socket->wsi, payload, length, kind) < 0) {
        socket_drop(socket);
    }
}

static void queue_frame(net_socket *socket, enum lws_write_protocol kind, const void *payload,
                        size_t length) {
    if (socket->outbox.size + length > OUTBOX_MAX_SIZE) {
        socket_drop(socket);
    } else {
        queue_push(&socket->outbox, kind, payload, length);
        lws_callback_on_writable(socket->wsi);
    }
}

// Writing at once takes a third of the system calls of waiting for WRITEABLE. It is sound from anywhere on
// the loop, as lws_write touches only this connection and calls nothing back, but only while the library
// holds no part of an earlier frame: then it would leave out the next frame's header.
static void send_batched(const batched_frame *frame) {
    net_socket *socket = frame->socket;
    if (!socket->wsi || socket->dropped) {
        return;
    }
    if (socket->outbox.first || lws_partial_buffered(socket->wsi)) {
        queue_frame(socket, frame->kind, frame->payload, frame->length);
    } else {
        write_frame(socket, frame->kind, frame->payload, frame->length);
    }
}

void socket_flush(net_server *server) {
    batch_empty(&server->batch, send_batched);
}

static void send_frame(net_socket *socket, enum lws_write_protocol kind, const void *payload, size_t length) {
    net_batch *batch = &socket->server->batch;
    if (socket->sealed || batch_add(batch, socket, kind, payload, length)) {
        return;
    }
    socket_flush(socket->server);
    if (!socket->sealed && !batch_add(batch, socket, kind, payload, length)) {
        queue_frame(socket, kind, payload, length);
    }
}

void socket_on_writable(net_socket *socket) {
    // When the library keeps part of a frame, it asks for WRITEABLE by itself.
    while (socket->outbox.first && !lws_partial_buffered(socket->wsi)) {
        net_frame *frame = queue_pop(&socket->outbox);
        write_frame(socket, frame->kind, frame_payload(frame), frame->length);
        free(frame);
    }
    if (socket->inbox.first) {
        socket_make_due(socket);
    }
}

void net_send(net_socket *socket, const char *text, size_t length) {
    send_frame(socket, LWS_WRITE_TEXT, text, length);
}

// The close frame goes as raw bytes, in its turn. libwebsockets' own loses its code when a frame is part sent
// or a ping comes in. Reading goes on until the answer, as closing with input unread would reset the
// connection.
void net_close(net_socket *socket, uint16_t close_code) {
    if (socket->closing) {
        return;
    }
    const unsigned char frame[] = {0x88, 2, (unsigned char)(close_code >> 8), (unsigned char)close_code};
    send_frame(socket, LWS_WRITE_HTTP, frame, sizeof frame);
    socket->sealed = true;
    socket->closing = true;
    socket->deadline_ms = net_now_ms(socket->server) + CLOSE_TIME_LIMIT_MS;
    socket_make_due(socket);
}

bool socket_on_close_frame(net_socket *socket) {
    socket_flush(socket->server);
    bool answers_ours = socket->closing && !socket->outbox.first;
    socket_stop_sending(socket);
    return answers_ours;
}

// A payload that cannot be guessed cannot be answered early. An empty pong would not even be reported.
void socket_ping(net_socket *socket) {
    randombytes_buf(&socket->ping_payload, sizeof socket->ping_payload);
    socket->awaits_pong = true;
    socket->pinged_at_ms = system_monotonic_ms();
    send_frame(socket, LWS_WRITE_PING, &socket->ping_payload, sizeof socket->ping_payload);
}

void net_measure_round_trip(net_socket *socket) {
    if (!socket->awaits_pong) {
        socket_ping(socket);
    }
}

void socket_on_pong(net_socket *socket, const void *payload, size_t length) {
    if (socket->closing || !socket->awaits_pong || length != sizeof socket->ping_payload ||
        memcmp(payload, &socket->ping_payload, length) != 0) {
        return;
    }
    socket->awaits_pong = false;
    socket_note_life(socket);
    socket->server->handlers.on_round_trip(socket->peer, system_monotonic_ms() - socket->pinged_at_ms);
}
