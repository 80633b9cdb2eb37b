// What socket.c, socket_input.c and socket_output.c share.
#pragma once

#include "server/net/queue.h"
#include "server/net/server.h"
#include "server/net/socket.h"

struct net_socket {
    net_server *server;
    struct lws *wsi; // Null once the connection has gone.
    void *peer;      // Null once on_close was called.
    net_visitor *visitor;
    payer *payer;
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

// Leaves work for the loop, where neither libwebsockets nor a handler is in the middle of anything.
void socket_make_due(net_socket *socket);
void socket_note_life(net_socket *socket);

// These two are the loop's work: call them from nowhere else.
void socket_deliver_waiting(net_socket *socket);
void socket_regulate_reading(net_socket *socket);

void socket_ping(net_socket *socket);
// Discards what is unsent.
void socket_stop_sending(net_socket *socket);
void socket_drop(net_socket *socket);
