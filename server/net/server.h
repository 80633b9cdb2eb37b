// What the parts of the network layer share. Only they include it.
//
//   listener ──▶ http ──▶ on_request
//                 └─ upgrade ──▶ websocket (libwebsockets) ──▶ socket ──▶ on_message
#pragma once

#include <libwebsockets.h>

#include "server/net/batch.h"
#include "server/net/limits.h"
#include "server/net/listener.h"
#include "server/net/net.h"
#include "server/net/origins.h"
#include "server/net/proxies.h"

struct net_server {
    uv_loop_t *loop;
    net_handlers handlers;
    budget *budget;
    net_limits limits;
    net_proxies proxies;
    net_origins origins;
    net_listener listener;
    // Every time limit is a timestamp that this one timer looks at: setting one of libwebsockets' timers
    // costs time in proportion to the number of connections.
    uv_timer_t sweep_timer;
    bool stopping;

    lws_dll2_owner_t exchanges;

    struct lws_context *context;
    struct lws_vhost *vhost;
    struct websocket_upgrade *upgrade; // The one in progress, or null.

    lws_dll2_owner_t sockets;
    lws_dll2_owner_t due_sockets; // Those with work left for the loop, which `due_idle` does.
    uv_idle_t due_idle;
    lws_dll2_t *sweep_next; // Where the sweep goes on in the loop's next turn; null between sweeps.
    size_t peer_count;
    char incoming[NET_MESSAGE_MAX + 1]; // The message being handled, which so needs no allocation.
    // What is to be sent goes when this is full, and on both sides of the loop's wait for input.
    net_batch batch;
    uv_prepare_t before_wait;
    uv_check_t after_input;
};

static inline int64_t net_now_ms(const net_server *server) {
    return (int64_t)uv_now(server->loop);
}
