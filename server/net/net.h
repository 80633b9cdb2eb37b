// WebSocket and HTTP on one port, over libuv. It knows nothing of the game: it hands whole messages and
// requests to its handlers, on the loop's thread, and while the loop works for their sender (budget.h).
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <uv.h>

#include "server/base/budget.h"
#include "server/net/cookies.h"

enum {
    NET_MESSAGE_MAX = 16 * 1024
};

typedef struct net_server net_server;
typedef struct net_socket net_socket; // Valid from on_open until on_close returns.
typedef struct net_exchange net_exchange;

typedef struct net_parameter {
    const char *name;
    const char *value;
} net_parameter;

// Valid during on_request only. Texts are percent-decoded, and hold no NUL but may be any other bytes.
typedef struct net_request {
    const char *path;
    payer *payer;              // The client's, also behind a trusted proxy.
    bool is_insider;           // From this machine or its private network, and through no proxy or gateway.
    const char *if_none_match; // As it was sent, or null.
    const char *site;          // The address that it came by, as site_find gives it.
    const char *user_agent;    // Or null.
    bool accepts_gzip;
    bool is_cross_origin;     // A browser says that no page of this origin made the request.
    const char *cookie_order; // The header Gemrace-Cookie, or null.
    const char *bearer; // The token of `Authorization`, or null; always null for another origin. A secret.
    cookie_jar cookies;
    size_t query_count;
    const net_parameter *query;
} net_request;

typedef struct net_response {
    int status;
    const char *content_type;
    const char *body;
    size_t length;
    bool body_is_static; // It outlives the server, so need not be copied.
    // Optional: the body is not copied, and this is given `owner` once it has gone or never will.
    void (*release)(void *owner);
    void *owner;
    const char *headers;    // Optional: more lines, each with its CRLF.
    int64_t retry_after_ms; // Optional. A 429 always asks for a second at least.
} net_response;

// No handler is ever called from inside net_send, net_close, net_hold or net_respond.
typedef struct net_handlers {
    void *context;
    // Returns what the socket's other handlers get as `peer`; null refuses the socket.
    void *(*on_open)(void *context, net_socket *socket, payer *who);
    // A whole text message of valid UTF-8, followed by a NUL that `length` doesn't count.
    void (*on_message)(void *peer, const char *text, size_t length);
    // A ping of ours came back.
    void (*on_round_trip)(void *peer, int64_t round_trip_ms);
    void (*on_close)(void *peer);
    // A GET or HEAD. It must get exactly one net_respond, now or later, before net_stop.
    void (*on_request)(void *context, net_exchange *exchange, const net_request *request);
} net_handlers;

typedef struct net_options {
    const char *host; // An address, or a name such as localhost. "::" is all of IPv6 and IPv4.
    uint16_t port;    // 0 picks a free one.
    size_t max_connections;
    budget *budget;              // Null lifts every limit on a connection or an address.
    const char *trusted_proxies; // Optional lists, with commas between; they must outlast the server.
    const char *allowed_origins;
} net_options;

// Listens, or returns null with one line in `fault` that names the cause.
net_server *net_start(uv_loop_t *loop, const net_options *options, const net_handlers *handlers, char *fault,
                      size_t fault_size);
uint16_t net_port(const net_server *server);
size_t net_connection_count(const net_server *server);
// Stops listening, and closes every socket with `close_code` once its queue is sent or a second has passed.
// The server then holds the loop open no longer.
void net_stop(net_server *server, uint16_t close_code);
// After net_stop, once uv_run has returned.
void net_free(net_server *server);

// Whether a page of another origin opened it, as `allowed_origins` may let one.
bool net_is_foreign(const net_socket *socket);
// Copies and sends a text message, at the cost of whoever the loop works for. A reader that falls too far
// behind is dropped.
void net_send(net_socket *socket, const char *text, size_t length);
// Closes once what was sent has gone. No more messages are delivered; on_close follows.
void net_close(net_socket *socket, uint16_t close_code);
// While a socket is held its messages wait, in order. Letting go delivers them, from the loop.
void net_hold(net_socket *socket, bool held);
// Pings. The answer to any earlier ping no longer counts, so this one's shows that all sent before has come.
void net_measure_round_trip(net_socket *socket);

// Answers and frees the exchange. Harmless if the client has gone.
void net_respond(net_exchange *exchange, const net_response *response);
