// What socket.c, socket_input.c and socket_output.c share.
#pragma once

#include "server/net/server.h"
#include "server/net/socket.h"

enum {
    SOCKET_SILENCE_MAX_MS = 45000
};

typedef enum socket_intake {
    INTAKE_FRAMES,
    INTAKE_DISCARDED, // After a close frame or a fault: to close with input unread would reset the
                      // connection.
    INTAKE_ENDED,
} socket_intake;

struct net_socket {
    net_connection *connection;
    void *peer; // Null once on_close was called.
    socket_intake intake;
    uint16_t fault_code; // Input was bad: close with this once what came before it has been answered.
    bool awaits_pong;
    bool held;
    bool sealed;      // Nothing more is taken for sending.
    bool mute;        // Nothing more is written.
    bool closing;     // Nothing more is delivered.
    net_buffer inbox; // Messages that came while it was held: each a size_t, that many bytes, and a NUL.
    net_buffer outbox;
    frame_fragments fragments;
    int64_t pinged_at_ms;
    uint64_t ping_payload;
};

// Delivers what waits, and what one read brings.
void socket_take_input(net_socket *socket);
bool socket_wants_input(const net_socket *socket);

// The header may be any bytes.
void socket_send(net_socket *socket, span header, span payload);
void socket_send_frame(net_socket *socket, frame_opcode opcode, const void *payload, size_t length);
// Unless one was sent already.
void socket_send_close(net_socket *socket, uint16_t close_code);
void socket_write_outbox(net_socket *socket);
// Discards what is unsent, and all that follows.
void socket_mute(net_socket *socket);
void socket_ping(net_socket *socket);
