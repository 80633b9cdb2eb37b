// A WebSocket, as its input and its output both see it.
#pragma once

#include "server/net/batch.h"
#include "server/net/frames.h"
#include "server/net/turns.h"

enum {
    SOCKET_SILENCE_MAX_MS = 45000
};

typedef enum socket_intake {
    INTAKE_FRAMES,
    INTAKE_DISCARDED, // After a close frame or a fault: to close with input unread would reset the
                      // connection.
    INTAKE_ENDED,
} socket_intake;

// What all of a server's sockets share.
typedef struct socket_hub {
    net_handlers handlers;
    size_t peer_count;
    frame_content incoming; // The frame being handled.
    // What is to be sent goes when this is full, and on both sides of the loop's wait for input.
    net_batch batch;
} socket_hub;

struct net_socket {
    socket_hub *hub;
    net_connection *connection;
    void *peer; // Null once on_close was called.
    socket_intake intake;
    uint16_t fault_code; // Input was bad: close with this once what came before it has been answered.
    bool is_foreign;
    bool awaits_pong;
    bool held;
    bool sealed;       // Nothing more is taken for sending.
    bool mute;         // Nothing more is written.
    bool closing;      // Nothing more is delivered.
    byte_buffer inbox; // Messages that came while it was held: each a size_t, that many bytes, and a NUL.
    byte_buffer outbox;
    frame_fragments fragments;
    int64_t pinged_at_ms;
    uint64_t ping_payload;
};
