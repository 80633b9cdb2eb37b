// A connection once it is a WebSocket: whole messages in, in order; frames out, within a round of the loop;
// pings; closing.
#pragma once

#include "server/net/socket_state.h"

// Takes over a connection whose turn it is, answers its valid handshake, and calls on_open. The subprotocol
// may be null.
void socket_open(socket_hub *hub, net_connection *connection, const char *key, const char *subprotocol,
                 bool is_foreign);
