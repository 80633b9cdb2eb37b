// A connection while it speaks HTTP: one request at a time, until it closes or becomes a WebSocket.
//
// libwebsockets gets a connection only with a valid handshake. Left to read requests itself, it answers a bad
// escape, an unknown method or an unknown subprotocol with an HTML page or not at all, before any callback.
#pragma once

#include "server/net/limits.h"
#include "server/net/net.h"

// Takes over the descriptor, and the visitor's count of it.
void http_open(net_server *server, int descriptor, net_visitor *visitor);
// Closes the connections whose time is up.
void http_sweep(net_server *server);
// Closes the idle connections, and gives the responses on their way until the deadline.
void http_stop(net_server *server, int64_t deadline_ms);
