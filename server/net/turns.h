// Who has the loop. A connection works in turns, each charged to its payer. An address gets a short slice of
// each round of the loop, and none while it is overdrawn; meanwhile its connections wait in line, unread.
#pragma once

#include "server/net/connection.h"

typedef struct net_turns {
    connection_pool connections;
    list lines; // The visitors that have one.
    uv_idle_t next_round;
    uv_timer_t debt_timer;
    uint64_t round;
    // The turn in progress, if `connection` is not null.
    net_connection *connection;
    net_visitor *visitor;
    int64_t began_ns;
} net_turns;

void turns_start(net_turns *turns, uv_loop_t *loop, budget *limits);
// Once every connection has closed.
void turns_stop(net_turns *turns);
// When the loop has handled its input.
void turns_end_round(net_turns *turns);

// The connection gets a turn, or a place in line, whenever it is ready for any of these events of libuv's.
void turns_watch(net_connection *connection, int events);
// For a turn later, from the loop.
void turns_ask(net_connection *connection);
bool turns_is_taking(const net_connection *connection);

// These two are for a connection whose turn it is. Where the turn is over with work left, ask for another.
bool turns_is_over(const net_connection *connection);
// As connection_assign. A proxy's client also pays for what it took to learn who it is.
void turns_hand_over(net_connection *connection, net_visitor *visitor);
