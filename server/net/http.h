// A connection while it speaks HTTP: one request at a time, until it closes or becomes a WebSocket.
#pragma once

#include "server/net/connection.h"

// Takes over a new connection.
void http_open(net_connection *connection, const ip_address *peer);
