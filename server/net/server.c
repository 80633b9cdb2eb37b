// Joins the parts of the network layer, and sweeps its connections for time limits.
//
//   listener ──▶ connection ──▶ turns ──▶ http ──▶ on_request
//                                 └─────▶ socket ──▶ on_message
#include <stdlib.h>
#include <unistd.h>

#include "common/base/system.h"
#include "server/base/uptime.h"
#include "server/net/descriptors.h"
#include "server/net/http.h"
#include "server/net/http_reply.h"
#include "server/net/listener.h"
#include "server/net/shunning.h"
#include "server/net/socket_output.h"

enum {
    SWEEP_INTERVAL_MS = 1000,
    // A sweep does this much in a round of the loop, so that a move never waits behind all of it.
    SWEEP_LOOKS_PER_ROUND = 64,
    SWEEP_ACTS_PER_ROUND = 2,
    STOP_SWEEP_INTERVAL_MS = 20,
    STOP_GRACE_MS = 1000,
};

struct net_server {
    net_listener listener;
    net_shunning shunning;
    net_turns turns;
    size_t max_connections;
    // Every time limit is a reading of uptime_ms, which a sweep of the connections looks at.
    uv_timer_t sweep_timer;
    uv_idle_t sweep_idle;
    int64_t stop_deadline_ms;
    uv_prepare_t before_wait;
    uv_check_t after_input;
    http_site site;
};

// Returns null once it has closed the descriptor.
static net_connection *admit(net_server *server, int descriptor, net_visitor *visitor) {
    connection_pool *pool = &server->turns.connections;
    bool has_room = connection_make_room(visitor);
    net_connection *connection = NULL;
    if (has_room && pool->open.count < server->max_connections) {
        connection = connection_open(pool, descriptor, visitor);
    }
    if (connection) {
        return connection;
    }
    if (visitor_is_overdrawn(visitor)) {
        close(descriptor);
    } else {
        http_reply_turn_away(descriptor, has_room ? HTTP_SERVER_FULL : HTTP_TOO_MANY_CONNECTIONS);
    }
    return NULL;
}

// Whose work this is shows only when part of it is done, so it is charged afterwards.
static void on_connection(net_listener *listener, const net_arrival *arrival) {
    net_server *server = CONTAINER_OF(listener, net_server, listener);
    bool is_proxy = proxies_trust(&server->site.proxies, &arrival->peer);
    net_visitor *visitor = visitor_find(&server->site.visitors, is_proxy ? NULL : &arrival->peer);
    net_connection *connection = admit(server, arrival->descriptor, visitor);
    if (connection) {
        http_open(&server->site, connection, &arrival->peer);
    }
    if (visitor_is_overdrawn(visitor)) {
        shunning_add(&server->shunning, visitor, &arrival->peer);
    }
    int64_t cost_ns = system_work_ns() - arrival->began_ns;
    visitor_charge(visitor, cost_ns);
    if (connection && is_proxy) {
        connection->unbilled_ns = cost_ns;
    }
    visitor_release(visitor);
}

static void on_before_wait(uv_prepare_t *handle) {
    socket_flush(&CONTAINER_OF(handle, net_server, before_wait)->site.sockets);
}

static void on_after_input(uv_check_t *handle) {
    net_server *server = CONTAINER_OF(handle, net_server, after_input);
    socket_flush(&server->site.sockets);
    turns_end_round(&server->turns);
}

// Returns whether it had anything to do.
static bool look_at(const net_server *server, net_connection *connection, int64_t now_ms) {
    const connection_pool *pool = connection->pool;
    bool is_late = connection->place != PLACE_LINE && now_ms >= connection->deadline_ms;
    if (!is_late && !(pool->stopping && now_ms >= server->stop_deadline_ms)) {
        return connection->protocol->keep_alive &&
               connection->protocol->keep_alive(connection->speaker, now_ms);
    }
    payer *outer = budget_begin(pool->budget, connection->payer);
    connection->protocol->drop(connection->speaker);
    budget_end(pool->budget, outer);
    return true;
}

static void sweep_some(uv_idle_t *idle) {
    net_server *server = CONTAINER_OF(idle, net_server, sweep_idle);
    connection_pool *pool = &server->turns.connections;
    int64_t now_ms = uptime_ms();
    for (int looks = 0, acts = 0;
         pool->sweep_next && looks < SWEEP_LOOKS_PER_ROUND && acts < SWEEP_ACTS_PER_ROUND; looks++) {
        net_connection *connection = CONTAINER_OF(pool->sweep_next, net_connection, link);
        pool->sweep_next = connection->link.next;
        acts += look_at(server, connection, now_ms);
    }
    if (!pool->sweep_next) {
        uv_idle_stop(idle);
    }
}

static void release_loop(net_server *server) {
    uv_close((uv_handle_t *)&server->before_wait, NULL);
    uv_close((uv_handle_t *)&server->after_input, NULL);
    uv_close((uv_handle_t *)&server->sweep_timer, NULL);
    uv_close((uv_handle_t *)&server->sweep_idle, NULL);
    turns_stop(&server->turns);
}

static void on_sweep(uv_timer_t *timer) {
    net_server *server = CONTAINER_OF(timer, net_server, sweep_timer);
    connection_pool *pool = &server->turns.connections;
    if (!pool->sweep_next && pool->open.first) {
        pool->sweep_next = pool->open.first;
        uv_idle_start(&server->sweep_idle, sweep_some);
    }
    shunning_review(&server->shunning, pool->stopping);
    if (!pool->stopping) {
        listener_resume(&server->listener);
    } else if (!pool->open.first) {
        release_loop(server);
    }
}

net_server *net_start(uv_loop_t *loop, const net_options *options, const net_handlers *handlers, char *fault,
                      size_t fault_size) {
    net_server *server = system_allocate(sizeof *server);
    server->site.sockets.handlers = *handlers;
    server->site.visitors.budget = server->site.sockets.batch.budget = options->budget;
    server->max_connections = options->max_connections;
    if (!proxies_init(&server->site.proxies, options->trusted_proxies, fault, fault_size) ||
        !origins_init(&server->site.origins, options->allowed_origins, fault, fault_size) ||
        !descriptors_fit(&server->max_connections, fault, fault_size) ||
        !listener_bind(&server->listener, options, fault, fault_size)) {
        free(server);
        return NULL;
    }
    uv_prepare_init(loop, &server->before_wait);
    uv_prepare_start(&server->before_wait, on_before_wait);
    uv_check_init(loop, &server->after_input);
    uv_check_start(&server->after_input, on_after_input);
    uv_idle_init(loop, &server->sweep_idle);
    uv_timer_init(loop, &server->sweep_timer);
    uv_timer_start(&server->sweep_timer, on_sweep, SWEEP_INTERVAL_MS, SWEEP_INTERVAL_MS);
    server->shunning =
        (net_shunning){.listener = server->listener.descriptor, .proxies = &server->site.proxies};
    turns_start(&server->turns, loop, options->budget);
    listener_start(&server->listener, loop, on_connection);
    return server;
}

uint16_t net_port(const net_server *server) {
    return server->listener.port;
}

size_t net_connection_count(const net_server *server) {
    return server->site.sockets.peer_count;
}

void net_stop(net_server *server, uint16_t close_code) {
    connection_pool *pool = &server->turns.connections;
    if (pool->stopping) {
        return;
    }
    pool->stopping = true;
    server->stop_deadline_ms = uptime_ms() + STOP_GRACE_MS;
    listener_close(&server->listener);
    for (list_link *link = pool->open.first; link;) {
        net_connection *connection = CONTAINER_OF(link, net_connection, link);
        link = link->next;
        connection->protocol->stop(connection->speaker, close_code);
    }
    uv_timer_start(&server->sweep_timer, on_sweep, 0, STOP_SWEEP_INTERVAL_MS);
}

void net_free(net_server *server) {
    table_free(&server->site.visitors.by_address);
    free(server);
}
