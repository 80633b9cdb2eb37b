// libwebsockets on our loop: its set-up, the handshake, and its callbacks, which become calls into socket.h.
#pragma once

#include "server/net/limits.h"
#include "server/net/net.h"

// A connection whose handshake has been read and found valid.
typedef struct websocket_upgrade {
    int descriptor;
    net_visitor *visitor;
    const char *key;
    const char *subprotocol; // Or null.
    const char *early_bytes; // What came behind the handshake.
    size_t early_length;
} websocket_upgrade;

bool websocket_start(net_server *server);
// Takes over the descriptor, and the visitor's count of it.
void websocket_accept(net_server *server, websocket_upgrade *upgrade);
// Once every socket has gone. It closes the library's handles.
void websocket_stop(net_server *server);
void websocket_free(net_server *server);
