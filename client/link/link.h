// WebSocket connections and HTTP requests, for one thread. Nothing happens between calls of link_service,
// and handlers are called only from inside it. They may call link_open, link_send and link_close.
#pragma once

#include <stddef.h>

#include "client/link/address.h"

enum {
    LINK_MESSAGE_MAX = 256 * 1024,
    LINK_UNSENT_MAX = 4 * LINK_MESSAGE_MAX,
    LINK_BODY_MAX = 8 * 1024 * 1024,
    LINK_OWN_BODY_MAX = 512 * 1024 * 1024, // For a player's own data.
    LINK_CONNECT_TIMEOUT_S = 20,
};

typedef struct link_hub link_hub;
typedef struct link_connection link_connection;

// Texts last until the handler returns.
typedef struct link_handlers {
    void (*opened)(void *user);
    // A whole text message: valid UTF-8, and terminated.
    void (*received)(void *user, const char *text, size_t length);
    // The last call, also for a connection that never opened. `close_code` is the server's, or 0.
    // libwebsockets 4.1 turns 1012 (restarting) into 1002, so take that too as a reason to reconnect.
    void (*ended)(void *user, int close_code, const char *cause);
} link_handlers;

// A hub for up to that many connections at once; null if it can't be made.
link_hub *link_hub_create(unsigned connections_max);
// Every connection must have been given to link_close.
void link_hub_destroy(link_hub *hub);
// Does what is ready to be done. If that is nothing, waits up to `timeout_ms` for something; 0 never waits.
void link_service(link_hub *hub, int timeout_ms);
// Ends the wait of the current or the next link_service. This alone may be called from another thread.
void link_wake(link_hub *hub);

// Starts to connect; only looking up a host's name blocks. wss trusts the system's certificates, and checks
// the host's name. `handlers` must outlive the connection.
link_connection *link_open(link_hub *hub, const link_address *address, const link_handlers *handlers,
                           void *user);
// GETs a path below the server's page, such as "api/v1/games", as link_open would connect. `opened` is not
// called. `received` gets the whole body, which may be any bytes; `ended` follows with the HTTP status as its
// code, or comes alone with 0. Give it to link_close like any connection.
link_connection *link_get(link_hub *hub, const link_address *address, const char *path,
                          const link_handlers *handlers, void *user);
// The same as the player with that token, which goes in the Authorization header. No redirect is followed.
link_connection *link_get_as(link_hub *hub, const link_address *address, const char *path, const char *token,
                             const link_handlers *handlers, void *user);
// Queues a copy of a text message, also before the connection has opened. False if the connection has ended,
// or the message would pass LINK_MESSAGE_MAX or LINK_UNSENT_MAX.
bool link_send(link_connection *connection, const char *text, size_t length);
// Gives up a connection, ended or not, and what it has not sent. No handler is called for it again.
void link_close(link_connection *connection);
