#include "server/net/socket.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "common/engine/base.h"
#include "server/net/queue.h"
#include "server/net/server.h"
#include "server/system.h"

enum {
    // With this much unsent, a client's requests wait; with the inbox full too, it is no longer read.
    OUTBOX_BUSY_SIZE = 64 * 1024,
    INBOX_FULL_SIZE = 16 * 1024,
    // Pushes come unasked, so only dropping the reader bounds them.
    OUTBOX_MAX_SIZE = 512 * 1024,
    // Well inside the 60 s after which proxies close an idle connection.
    PING_INTERVAL_MS = 20000,
    SILENCE_MAX_MS = 45000,
    CLOSE_TIME_LIMIT_MS = 10000,
    CLOSE_TRY_AGAIN_LATER = 1013,
};

struct net_socket {
    net_server *server;
    struct lws *wsi; // Null once the connection has gone.
    void *peer;      // Null once on_close was called.
    net_visitor *visitor;
    lws_dll2_t link;
    lws_dll2_t due_link;
    net_queue inbox;
    net_queue outbox;
    char *pieces; // Of an unfinished message; else null.
    size_t pieces_length;
    int64_t deadline_ms;
    int64_t pinged_at_ms;
    uint64_t ping_payload;
    uint16_t refusal_code; // Input was bad: close with this once what came before it has been answered.
    bool awaits_pong;
    bool held;
    bool reading_paused;
    bool sealed;  // Nothing more is sent.
    bool closing; // Nothing more is delivered.
    bool dropped; // To be cut off, with no close frame.
};

static void on_due(uv_idle_t *idle);

// Leaves work for the loop, where neither libwebsockets nor a handler is in the middle of anything.
static void make_due(net_socket *socket) {
    if (!socket->due_link.owner) {
        lws_dll2_add_tail(&socket->due_link, &socket->server->due_sockets);
        uv_idle_start(&socket->server->due_idle, on_due);
    }
}

static void stop_sending(net_socket *socket) {
    socket->sealed = true;
    queue_clear(&socket->outbox);
    make_due(socket);
}

static void drop(net_socket *socket) {
    socket->dropped = true;
    socket->closing = true;
    stop_sending(socket);
}

static void write_frame(net_socket *socket, enum lws_write_protocol kind, unsigned char *payload,
                        size_t length) {
    if (lws_write(socket->wsi, payload, length, kind) < 0) {
        drop(socket);
    }
}

// Writing at once takes a third of the system calls of waiting for WRITEABLE. It is sound from anywhere on
// the loop, as lws_write touches only this connection and calls nothing back, but only while the library
// holds no part of an earlier frame: then it would leave out the next frame's header.
static void send_frame(net_socket *socket, enum lws_write_protocol kind, const void *payload, size_t length) {
    if (socket->sealed) {
        return;
    }
    if (!socket->outbox.first && length <= NET_MESSAGE_MAX && !lws_partial_buffered(socket->wsi)) {
        write_frame(socket, kind, memcpy(socket->server->outgoing + LWS_PRE, payload, length), length);
    } else if (socket->outbox.size + length > OUTBOX_MAX_SIZE) {
        drop(socket);
    } else {
        queue_push(&socket->outbox, kind, payload, length);
        lws_callback_on_writable(socket->wsi);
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
        make_due(socket);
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
    make_due(socket);
}

bool socket_on_close_frame(net_socket *socket) {
    bool answers_ours = socket->closing && !socket->outbox.first;
    stop_sending(socket);
    return answers_ours;
}

void socket_on_gone(net_socket *socket) {
    socket->wsi = NULL;
    stop_sending(socket);
}

// A payload that cannot be guessed cannot be answered early. An empty pong would not even be reported.
static void ping(net_socket *socket) {
    randombytes_buf(&socket->ping_payload, sizeof socket->ping_payload);
    socket->awaits_pong = true;
    socket->pinged_at_ms = system_monotonic_ms();
    send_frame(socket, LWS_WRITE_PING, &socket->ping_payload, sizeof socket->ping_payload);
}

void net_measure_round_trip(net_socket *socket) {
    if (!socket->awaits_pong) {
        ping(socket);
    }
}

static void note_life(net_socket *socket) {
    socket->deadline_ms = net_now_ms(socket->server) + SILENCE_MAX_MS;
}

void socket_on_pong(net_socket *socket, const void *payload, size_t length) {
    if (socket->closing || !socket->awaits_pong || length != sizeof socket->ping_payload ||
        memcmp(payload, &socket->ping_payload, length) != 0) {
        return;
    }
    socket->awaits_pong = false;
    note_life(socket);
    socket->server->handlers.on_round_trip(socket->peer, system_monotonic_ms() - socket->pinged_at_ms);
}

// libwebsockets' own check also takes the payload of a pong for text.
static bool is_utf8(const char *text, size_t length) {
    const utf8proc_uint8_t *end = (const utf8proc_uint8_t *)text + length;
    for (const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)text; at < end;) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t width = *at < 0x80 ? 1 : utf8proc_iterate(at, end - at, &character);
        if (width < 0) {
            return false;
        }
        at += width;
    }
    return true;
}

static void refuse_input(net_socket *socket, uint16_t close_code) {
    socket->refusal_code = close_code;
    make_due(socket);
}

static bool may_deliver(const net_socket *socket) {
    return !socket->held && !socket->closing && socket->outbox.size < OUTBOX_BUSY_SIZE;
}

static void take_message(net_socket *socket, const char *text, size_t length) {
    if (!is_utf8(text, length)) {
        refuse_input(socket, LWS_CLOSE_STATUS_INVALID_PAYLOAD);
    } else if (may_deliver(socket) && !socket->inbox.first) {
        char *terminated = memcpy(socket->server->incoming, text, length);
        terminated[length] = '\0';
        socket->server->handlers.on_message(socket->peer, terminated, length);
    } else {
        queue_push(&socket->inbox, LWS_WRITE_TEXT, text, length);
        make_due(socket);
    }
}

static void gather(net_socket *socket, const char *bytes, size_t length) {
    socket->pieces = system_reallocate(socket->pieces, socket->pieces_length + length + 1);
    memcpy(socket->pieces + socket->pieces_length, bytes, length);
    socket->pieces_length += length;
    if (lws_is_final_fragment(socket->wsi)) {
        take_message(socket, socket->pieces, socket->pieces_length);
        free(socket->pieces);
        socket->pieces = NULL;
        socket->pieces_length = 0;
    }
}

// Even a short frame comes in pieces when it straddles two reads.
void socket_on_piece(net_socket *socket, const char *bytes, size_t length) {
    if (socket->closing || socket->refusal_code) {
        return;
    }
    note_life(socket);
    if (lws_frame_is_binary(socket->wsi)) {
        refuse_input(socket, LWS_CLOSE_STATUS_UNACCEPTABLE_OPCODE);
    } else if (socket->pieces_length + length + lws_remaining_packet_payload(socket->wsi) > NET_MESSAGE_MAX) {
        refuse_input(socket, LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE);
    } else if (!socket->pieces && lws_is_final_fragment(socket->wsi)) {
        take_message(socket, bytes, length);
    } else {
        gather(socket, bytes, length);
    }
}

void net_hold(net_socket *socket, bool held) {
    socket->held = held;
    if (!held && (socket->inbox.first || socket->refusal_code)) {
        make_due(socket);
    }
}

// What a client sent before it left, or before it sent something bad, is still delivered.
static void deliver_waiting(net_socket *socket) {
    while (socket->inbox.first && may_deliver(socket)) {
        net_frame *frame = queue_pop(&socket->inbox);
        socket->server->handlers.on_message(socket->peer, (const char *)frame_payload(frame), frame->length);
        free(frame);
    }
    if (socket->inbox.first) {
        return;
    }
    if (!socket->wsi) {
        socket->closing = true;
    } else if (socket->refusal_code && !socket->held) {
        net_close(socket, socket->refusal_code);
    }
}

static void release_peer(net_socket *socket) {
    queue_clear(&socket->inbox);
    void *peer = socket->peer;
    if (peer) {
        socket->peer = NULL;
        socket->server->peer_count--;
        socket->server->handlers.on_close(peer);
    }
}

// Called between reads only, so the inbox may pass its limit by one message and one read.
static void regulate_reading(net_socket *socket) {
    bool paused = socket->inbox.size >= INBOX_FULL_SIZE;
    if (paused != socket->reading_paused) {
        socket->reading_paused = paused;
        lws_rx_flow_control(socket->wsi, !paused);
    }
}

// Closing at once would wait for a part-sent frame, so that case takes a timer of no length, which the
// library notices only when woken.
static void cut_off(struct lws *wsi) {
    if (lws_partial_buffered(wsi)) {
        lws_set_timeout(wsi, PENDING_TIMEOUT_CLOSE_SEND, LWS_TO_KILL_ASYNC);
        lws_cancel_service_pt(wsi);
    } else {
        lws_set_timeout(wsi, PENDING_TIMEOUT_CLOSE_SEND, LWS_TO_KILL_SYNC);
    }
}

static void destroy(net_socket *socket) {
    lws_dll2_remove(&socket->link);
    lws_dll2_remove(&socket->due_link);
    limits_release(&socket->server->limits, socket->visitor);
    free(socket->pieces);
    free(socket);
}

static void attend(net_socket *socket) {
    deliver_waiting(socket);
    if (socket->closing) {
        release_peer(socket);
    }
    if (!socket->wsi) {
        if (!socket->peer) {
            destroy(socket);
        }
    } else if (socket->dropped) {
        cut_off(socket->wsi);
    } else {
        regulate_reading(socket);
    }
}

static void on_due(uv_idle_t *idle) {
    net_server *server = CONTAINER_OF(idle, net_server, due_idle);
    // Those that fall due meanwhile wait for the next turn.
    for (size_t left = server->due_sockets.count; left > 0 && server->due_sockets.head; left--) {
        lws_dll2_t *link = server->due_sockets.head;
        lws_dll2_remove(link);
        attend(CONTAINER_OF(link, net_socket, due_link));
    }
    if (!server->due_sockets.head) {
        uv_idle_stop(idle);
    }
}

net_socket *socket_open(net_server *server, struct lws *wsi, net_visitor *visitor) {
    net_socket *socket = system_allocate(sizeof *socket);
    *socket = (net_socket){.server = server, .wsi = wsi, .visitor = visitor};
    socket->pinged_at_ms = system_monotonic_ms();
    note_life(socket);
    lws_dll2_add_tail(&socket->link, &server->sockets);
    socket->peer = server->handlers.on_open(server->handlers.context, socket, visitor->address);
    if (socket->peer) {
        server->peer_count++;
    } else {
        net_close(socket, CLOSE_TRY_AGAIN_LATER);
    }
    return socket;
}

void socket_sweep(net_server *server) {
    int64_t ping_before_ms = system_monotonic_ms() - PING_INTERVAL_MS;
    for (lws_dll2_t *link = server->sockets.head; link; link = link->next) {
        net_socket *socket = CONTAINER_OF(link, net_socket, link);
        if (net_now_ms(server) >= socket->deadline_ms) {
            drop(socket);
        } else if (socket->pinged_at_ms <= ping_before_ms) {
            ping(socket);
        }
    }
}

void socket_stop(net_server *server, uint16_t close_code, int64_t deadline_ms) {
    for (lws_dll2_t *link = server->sockets.head; link; link = link->next) {
        net_socket *socket = CONTAINER_OF(link, net_socket, link);
        net_close(socket, close_code);
        socket->deadline_ms = min_i64(socket->deadline_ms, deadline_ms);
    }
}
