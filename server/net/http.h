// A connection while it speaks HTTP: one request at a time, until it closes or becomes a WebSocket.
#pragma once

#include "server/net/origins.h"
#include "server/net/proxies.h"
#include "server/net/socket_state.h"

// Whom a server takes requests from, and where it passes them.
typedef struct http_site {
    net_proxies proxies;
    net_origins origins;
    net_visitors visitors;
    socket_hub sockets; // With the handlers.
} http_site;

// Takes over a new connection.
void http_open(http_site *site, net_connection *connection, const ip_address *peer);
