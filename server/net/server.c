#include "server/net/server.h"

#include <stdio.h>
#include <stdlib.h>

#include "server/net/http.h"
#include "server/net/socket.h"
#include "server/net/websocket.h"
#include "server/system.h"

enum {
    SWEEP_INTERVAL_MS = 1000,
    STOP_SWEEP_INTERVAL_MS = 20,
    STOP_GRACE_MS = 1000,
};

static void on_connection(net_listener *listener, int descriptor, const char *address) {
    net_server *server = CONTAINER_OF(listener, net_server, listener);
    http_refusal refusal = HTTP_ACCEPTED;
    bool is_proxy = proxies_trust(&server->proxies, address);
    net_visitor *visitor = limits_admit(&server->limits, address, is_proxy, &refusal);
    if (visitor) {
        http_open(server, descriptor, visitor);
    } else {
        http_reply_turn_away(descriptor, refusal);
    }
}

static void on_before_wait(uv_prepare_t *handle) {
    socket_flush(CONTAINER_OF(handle, net_server, before_wait));
}

static void on_after_input(uv_check_t *handle) {
    socket_flush(CONTAINER_OF(handle, net_server, after_input));
}

static void release_loop(net_server *server) {
    uv_close((uv_handle_t *)&server->before_wait, NULL);
    uv_close((uv_handle_t *)&server->after_input, NULL);
    uv_close((uv_handle_t *)&server->sweep_timer, NULL);
    uv_close((uv_handle_t *)&server->due_idle, NULL);
    websocket_stop(server);
}

static void on_sweep(uv_timer_t *timer) {
    net_server *server = CONTAINER_OF(timer, net_server, sweep_timer);
    http_sweep(server);
    socket_sweep(server);
    if (!server->stopping) {
        listener_resume(&server->listener);
    } else if (server->limits.connection_count == 0) {
        release_loop(server);
    }
}

static bool acquire(net_server *server, const net_options *options, char *fault, size_t fault_size) {
    if (!proxies_init(&server->proxies, options->trusted_proxies, fault, fault_size) ||
        !origins_init(&server->origins, options->allowed_origins, fault, fault_size)) {
        return false;
    }
    // libwebsockets sizes its tables by the descriptor limit, so that is settled first.
    if (!limits_init(&server->limits, options, fault, fault_size) ||
        !listener_bind(&server->listener, options, fault, fault_size)) {
        return false;
    }
    if (!websocket_start(server)) {
        (void)snprintf(fault, fault_size, "cannot start libwebsockets: is libwebsockets-evlib-uv installed?");
        listener_close(&server->listener);
        return false;
    }
    return true;
}

net_server *net_start(uv_loop_t *loop, const net_options *options, const net_handlers *handlers, char *fault,
                      size_t fault_size) {
    net_server *server = system_allocate(sizeof *server);
    server->loop = loop;
    server->handlers = *handlers;
    server->budget = options->budget;
    if (!acquire(server, options, fault, fault_size)) {
        free(server);
        return NULL;
    }
    uv_prepare_init(loop, &server->before_wait);
    uv_prepare_start(&server->before_wait, on_before_wait);
    uv_check_init(loop, &server->after_input);
    uv_check_start(&server->after_input, on_after_input);
    uv_idle_init(loop, &server->due_idle);
    uv_timer_init(loop, &server->sweep_timer);
    uv_timer_start(&server->sweep_timer, on_sweep, SWEEP_INTERVAL_MS, SWEEP_INTERVAL_MS);
    listener_start(&server->listener, loop, on_connection);
    return server;
}

uint16_t net_port(const net_server *server) {
    return server->listener.port;
}

size_t net_connection_count(const net_server *server) {
    return server->peer_count;
}

void net_stop(net_server *server, uint16_t close_code) {
    if (server->stopping) {
        return;
    }
    server->stopping = true;
    listener_close(&server->listener);
    uv_update_time(server->loop);
    int64_t deadline_ms = net_now_ms(server) + STOP_GRACE_MS;
    http_stop(server, deadline_ms);
    socket_stop(server, close_code, deadline_ms);
    uv_timer_start(&server->sweep_timer, on_sweep, 0, STOP_SWEEP_INTERVAL_MS);
}

void net_free(net_server *server) {
    websocket_free(server);
    limits_free(&server->limits);
    free(server);
}
