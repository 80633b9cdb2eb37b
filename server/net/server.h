// What the parts of the network layer share. Only they include it.
//
//   listener ──▶ connection ──▶ turns ──▶ http ──▶ on_request
//                                 └─────▶ socket ──▶ on_message
#pragma once

#include "server/base/table.h"
#include "server/net/batch.h"
#include "server/net/frames.h"
#include "server/net/listener.h"
#include "server/net/origins.h"
#include "server/net/proxies.h"
#include "server/net/shunning.h"
#include "server/net/turns.h"

struct net_server {
    uv_loop_t *loop;
    net_handlers handlers;
    budget *budget;
    net_proxies proxies;
    net_origins origins;
    net_listener listener;
    net_shunning shunning;
    table visitors;
    list connections;
    size_t max_connections;
    size_t peer_count;
    net_turns turns;

    // Every time limit is a reading of uptime_ms, which a sweep of the connections looks at.
    uv_timer_t sweep_timer;
    uv_idle_t sweep_idle;
    list_link *sweep_next; // Where the sweep goes on in the loop's next round; null between sweeps.
    bool stopping;
    int64_t stop_deadline_ms;

    frame_content incoming; // The frame being handled.
    // What is to be sent goes when this is full, and on both sides of the loop's wait for input.
    net_batch batch;
    uv_prepare_t before_wait;
    uv_check_t after_input;
};
