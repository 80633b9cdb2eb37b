#include "server/net/socket.h"

#include <stdlib.h>

#include "common/engine/base.h"
#include "server/net/socket_state.h"
#include "server/system.h"

enum {
    // Well inside the 60 s after which proxies close an idle connection.
    PING_INTERVAL_MS = 20000,
    SILENCE_MAX_MS = 45000,
    CLOSE_TRY_AGAIN_LATER = 1013,
    // A sweep does this much in a turn of the loop, so that a move never waits behind all of it.
    SWEEP_LOOKS_PER_TURN = 64,
    SWEEP_PINGS_PER_TURN = 2,
};

static void on_due(uv_idle_t *idle);

void socket_make_due(net_socket *socket) {
    if (!socket->due_link.owner) {
        lws_dll2_add_tail(&socket->due_link, &socket->server->due_sockets);
        uv_idle_start(&socket->server->due_idle, on_due);
    }
}

void socket_note_life(net_socket *socket) {
    socket->deadline_ms = net_now_ms(socket->server) + SILENCE_MAX_MS;
}

void socket_on_gone(net_socket *socket) {
    socket->wsi = NULL;
    socket_stop_sending(socket);
}

static void release_peer(net_socket *socket) {
    queue_clear(&socket->inbox);
    void *peer = socket->peer;
    if (peer) {
        socket->peer = NULL;
        socket->server->peer_count--;
        socket->server->handlers.on_close(peer);
    }
}

// Closing at once would wait for a part-sent frame, so that case takes a timer of no length, which the
// library notices only when woken.
static void cut_off(struct lws *wsi) {
    if (lws_partial_buffered(wsi)) {
        lws_set_timeout(wsi, PENDING_TIMEOUT_CLOSE_SEND, LWS_TO_KILL_ASYNC);
        lws_cancel_service_pt(wsi);
    } else {
        lws_set_timeout(wsi, PENDING_TIMEOUT_CLOSE_SEND, LWS_TO_KILL_SYNC);
    }
}

static void destroy(net_socket *socket) {
    socket_flush(socket->server); // The batch may still point to it.
    if (socket->server->sweep_next == &socket->link) {
        socket->server->sweep_next = socket->link.next;
    }
    lws_dll2_remove(&socket->link);
    lws_dll2_remove(&socket->due_link);
    limits_release(&socket->server->limits, socket->visitor);
    payer_release(socket->payer);
    free(socket->pieces);
    free(socket);
}

static void attend(net_socket *socket) {
    socket_deliver_waiting(socket);
    if (socket->closing) {
        release_peer(socket);
    }
    if (!socket->wsi) {
        if (!socket->peer) {
            destroy(socket);
        }
    } else if (socket->dropped) {
        cut_off(socket->wsi);
    } else {
        socket_regulate_reading(socket);
    }
}

static void sweep_some(net_server *server) {
    int64_t ping_before_ms = system_monotonic_ms() - PING_INTERVAL_MS;
    int pings = 0;
    for (int looks = 0; server->sweep_next && looks < SWEEP_LOOKS_PER_TURN && pings < SWEEP_PINGS_PER_TURN;
         looks++) {
        net_socket *socket = CONTAINER_OF(server->sweep_next, net_socket, link);
        server->sweep_next = socket->link.next;
        if (net_now_ms(server) >= socket->deadline_ms) {
            socket_drop(socket);
        } else if (socket->pinged_at_ms <= ping_before_ms) {
            socket_ping(socket);
            pings++;
        }
    }
}

static void on_due(uv_idle_t *idle) {
    net_server *server = CONTAINER_OF(idle, net_server, due_idle);
    sweep_some(server);
    // Those that fall due meanwhile wait for the next turn.
    lws_dll2_t *link = server->due_sockets.head;
    for (size_t left = server->due_sockets.count; left > 0; left--) {
        net_socket *socket = CONTAINER_OF(link, net_socket, due_link);
        link = link->next;
        lws_dll2_remove(&socket->due_link);
        attend(socket);
    }
    if (!server->due_sockets.head && !server->sweep_next) {
        uv_idle_stop(idle);
    }
}

net_socket *socket_open(net_server *server, struct lws *wsi, net_visitor *visitor) {
    net_socket *socket = system_allocate(sizeof *socket);
    *socket = (net_socket){.server = server, .wsi = wsi, .visitor = visitor};
    socket->pinged_at_ms = system_monotonic_ms();
    socket_note_life(socket);
    lws_dll2_add_tail(&socket->link, &server->sockets);
    socket->payer = payer_open(server->budget, visitor->address);
    socket->peer = server->handlers.on_open(server->handlers.context, socket, socket->payer);
    if (socket->peer) {
        server->peer_count++;
    } else {
        net_close(socket, CLOSE_TRY_AGAIN_LATER);
    }
    return socket;
}

void socket_sweep(net_server *server) {
    if (!server->sweep_next && server->sockets.head) {
        server->sweep_next = server->sockets.head;
        uv_idle_start(&server->due_idle, on_due);
    }
}

void socket_stop(net_server *server, uint16_t close_code, int64_t deadline_ms) {
    for (lws_dll2_t *link = server->sockets.head; link; link = link->next) {
        net_socket *socket = CONTAINER_OF(link, net_socket, link);
        net_close(socket, close_code);
        socket->deadline_ms = min_i64(socket->deadline_ms, deadline_ms);
    }
}
