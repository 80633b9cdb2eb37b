// One TCP connection, whatever it speaks: its input, its time limit and who pays for it. All its work is done
// in turns (turns.h).
#pragma once

#include <uv.h>

#include "common/base/buffer.h"
#include "server/net/visitor.h"

// HTTP or WebSocket. Only the loop calls these, never a handler.
typedef struct connection_protocol {
    // Does what can be done without waiting, until turns_is_over.
    void (*attend)(void *speaker);
    // Optional: called every second, to ping if that is due. Returns whether it was.
    bool (*keep_alive)(void *speaker, int64_t now_ms);
    void (*stop)(void *speaker, uint16_t close_code);
    // Frees the speaker, and closes the connection.
    void (*drop)(void *speaker);
} connection_protocol;

typedef enum connection_place {
    PLACE_NONE,
    PLACE_LINE,
    PLACE_SPARES,
} connection_place;

typedef struct connection_pool {
    uv_loop_t *loop;
    budget *budget;
    list open;
    list_link *sweep_next; // Where a sweep of `open` goes on in the loop's next round; null between sweeps.
    bool stopping;
} connection_pool;

typedef struct net_connection {
    connection_pool *pool;
    const connection_protocol *protocol;
    void *speaker;
    net_visitor *visitor;
    payer *payer;
    byte_buffer input;
    int64_t deadline_ms;
    int descriptor;
    int watched_events;
    connection_place place; // Which of the visitor's lists has `place_link`.
    list_link place_link;
    int64_t in_line_since_ms;
    int64_t unbilled_ns; // What a proxy's connection has cost while it was not known for whom.
    list_link link;
    uv_poll_t poll;
} net_connection;

typedef enum connection_reading {
    READ_SOME,
    READ_NOTHING,
    READ_END,
} connection_reading;

// Whether the visitor may have one more. A spare one is closed if that is what it takes.
bool connection_make_room(net_visitor *visitor);
// Takes over the descriptor, unless it returns null.
net_connection *connection_open(connection_pool *pool, int descriptor, net_visitor *visitor);
// Its memory lasts until the loop turns.
void connection_close(net_connection *connection);
// From now on it counts as that visitor's, with a new payer.
void connection_assign(net_connection *connection, net_visitor *visitor);
void connection_place_in(net_connection *connection, connection_place place);
// It is dropped after this long, not counting time in line.
void connection_allow(net_connection *connection, int64_t time_limit_ms);
// Adds to `input`.
connection_reading connection_read(net_connection *connection);
