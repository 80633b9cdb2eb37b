// What a socket receives: pieces become messages, which are delivered in order or wait their turn.
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "server/net/socket_state.h"
#include "server/system.h"

enum {
    // With this much unsent, a client's requests wait; with the inbox full too, it is no longer read.
    OUTBOX_BUSY_SIZE = 64 * 1024,
    INBOX_FULL_SIZE = 16 * 1024,
};

// How much of the text's start is ASCII, in whole words.
static size_t ascii_length(const char *text, size_t length) {
    size_t at = 0;
    for (uint64_t word; at + sizeof word <= length; at += sizeof word) {
        memcpy(&word, text + at, sizeof word);
        if (word & UINT64_C(0x8080808080808080)) {
            break;
        }
    }
    return at;
}

// libwebsockets' own check also takes the payload of a pong for text.
static bool is_utf8(const char *text, size_t length) {
    const utf8proc_uint8_t *end = (const utf8proc_uint8_t *)text + length;
    for (const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)text + ascii_length(text, length);
         at < end;) {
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
    socket_make_due(socket);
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
        socket_make_due(socket);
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
    __builtin_prefetch(socket->peer);
    socket_note_life(socket);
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
        socket_make_due(socket);
    }
}

// What a client sent before it left, or before it sent something bad, is still delivered.
void socket_deliver_waiting(net_socket *socket) {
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

// Called between reads only, so the inbox may pass its limit by one message and one read.
void socket_regulate_reading(net_socket *socket) {
    bool paused = socket->inbox.size >= INBOX_FULL_SIZE;
    if (paused != socket->reading_paused) {
        socket->reading_paused = paused;
        lws_rx_flow_control(socket->wsi, !paused);
    }
}
