#include "server/net/http.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/engine/base.h"
#include "server/net/http_head.h"
#include "server/net/server.h"
#include "server/net/websocket.h"
#include "server/system.h"

typedef enum exchange_phase {
    EXCHANGE_OPENING,   // Reading the first request.
    EXCHANGE_IDLE,      // Reading a later one.
    EXCHANGE_HANDLING,  // Waiting for net_respond.
    EXCHANGE_SENDING,   // Its time starts again with each part that the client takes.
    EXCHANGE_LINGERING, // Discarding input: to close with some unread would reset, and lose the response.
} exchange_phase;

// A connection is neither watched nor timed while the handler has it, so it outlives any wait for storage.
static const struct {
    int events;
    int64_t time_limit_ms;
} PHASES[] = {
    [EXCHANGE_OPENING] = {UV_READABLE, 10000},  [EXCHANGE_IDLE] = {UV_READABLE, 30000},
    [EXCHANGE_HANDLING] = {0, INT32_MAX},       [EXCHANGE_SENDING] = {UV_WRITABLE, 30000},
    [EXCHANGE_LINGERING] = {UV_READABLE, 2000},
};

// Each of a connection's exchanges in turn is this one struct.
struct net_exchange {
    uv_poll_t poll;
    lws_dll2_t link;
    net_server *server;
    net_visitor *visitor;
    int descriptor;
    exchange_phase phase;
    int64_t deadline_ms;
    http_manner manner;
    http_reply reply;
    size_t input_length;
    char input[HTTP_HEAD_MAX];
};

static void on_ready(uv_poll_t *poll, int status, int events);

static void enter(net_exchange *exchange, exchange_phase phase) {
    exchange->phase = phase;
    if (!exchange->server->stopping) {
        exchange->deadline_ms = net_now_ms(exchange->server) + PHASES[phase].time_limit_ms;
    }
    if (PHASES[phase].events) {
        uv_poll_start(&exchange->poll, PHASES[phase].events, on_ready);
    } else {
        uv_poll_stop(&exchange->poll);
    }
}

static void on_poll_closed(uv_handle_t *poll) {
    net_exchange *exchange = CONTAINER_OF(poll, net_exchange, poll);
    http_reply_free(&exchange->reply);
    free(exchange);
}

// The descriptor stays open, and the memory lasts until the loop turns.
static void let_go(net_exchange *exchange) {
    lws_dll2_remove(&exchange->link);
    uv_close((uv_handle_t *)&exchange->poll, on_poll_closed);
}

static void hang_up(net_exchange *exchange) {
    let_go(exchange);
    close(exchange->descriptor);
    limits_release(&exchange->server->limits, exchange->visitor);
}

static void refuse(net_exchange *exchange, http_refusal refusal) {
    exchange->reply = http_reply_refuse(refusal, exchange->manner);
    enter(exchange, EXCHANGE_SENDING);
}

void net_respond(net_exchange *exchange, const net_response *response) {
    exchange->reply = http_reply_make(response, exchange->manner);
    enter(exchange, EXCHANGE_SENDING);
}

static void upgrade(net_exchange *exchange, const http_head *head, size_t head_length) {
    let_go(exchange);
    websocket_upgrade handshake = {
        .descriptor = exchange->descriptor,
        .visitor = exchange->visitor,
        .key = head->socket_key,
        .subprotocol = head->subprotocol,
        .early_bytes = exchange->input + head_length,
        .early_length = exchange->input_length - head_length,
    };
    websocket_accept(exchange->server, &handshake);
}

// A proxy may use one connection for many clients' requests, but a WebSocket is one client's to the end.
static http_refusal admit_socket(net_exchange *exchange, const http_head *head) {
    net_server *server = exchange->server;
    bool from_proxy = proxies_trust(&server->proxies, exchange->visitor->address);
    if (!origins_admit(&server->origins, &head->claim, from_proxy, net_now_ms(server))) {
        return HTTP_FOREIGN_ORIGIN;
    }
    if (from_proxy && !limits_transfer(&server->limits, &exchange->visitor, head->request.address)) {
        return HTTP_TOO_MANY_CONNECTIONS;
    }
    return HTTP_ACCEPTED;
}

static void serve(net_exchange *exchange, size_t head_length) {
    net_server *server = exchange->server;
    http_head head;
    http_refusal refusal = http_head_read(exchange->input, head_length, &head);
    exchange->manner = head.manner;
    char address[NET_ADDRESS_SIZE];
    text_copy(address, sizeof address, exchange->visitor->address);
    proxies_find_client(&server->proxies, &head.forwarded, address);
    head.request.address = address;
    if (!limits_allow_request(&server->limits, address, net_now_ms(server))) {
        refusal = HTTP_TOO_MANY_REQUESTS;
    } else if (refusal == HTTP_ACCEPTED && head.socket_key) {
        refusal = admit_socket(exchange, &head);
    }
    if (refusal != HTTP_ACCEPTED) {
        refuse(exchange, refusal);
    } else if (head.socket_key) {
        upgrade(exchange, &head, head_length);
    } else {
        enter(exchange, EXCHANGE_HANDLING);
        head.request.payer = payer_open(server->budget, address);
        server->handlers.on_request(server->handlers.context, exchange, &head.request);
        payer_release(head.request.payer);
    }
    exchange->input_length -= head_length;
    memmove(exchange->input, exchange->input + head_length, exchange->input_length);
}

static void serve_if_whole(net_exchange *exchange) {
    size_t head_length = http_head_measure(exchange->input, exchange->input_length);
    if (head_length > 0) {
        serve(exchange, head_length);
    } else if (exchange->input_length == sizeof exchange->input) {
        exchange->manner = (http_manner){0};
        refuse(exchange, HTTP_HEAD_TOO_LONG);
    }
}

static void receive(net_exchange *exchange) {
    size_t kept = exchange->phase == EXCHANGE_LINGERING ? 0 : exchange->input_length;
    ssize_t length = recv(exchange->descriptor, exchange->input + kept, sizeof exchange->input - kept, 0);
    if (length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR)) {
        hang_up(exchange);
    } else if (length > 0 && exchange->phase != EXCHANGE_LINGERING) {
        exchange->input_length += (size_t)length;
        serve_if_whole(exchange);
    }
}

static void finish_reply(net_exchange *exchange) {
    http_reply_free(&exchange->reply);
    if (exchange->manner.keep_alive && !exchange->server->stopping) {
        enter(exchange, EXCHANGE_IDLE);
        serve_if_whole(exchange);
    } else {
        (void)shutdown(exchange->descriptor, SHUT_WR);
        enter(exchange, EXCHANGE_LINGERING);
    }
}

static void send_reply(net_exchange *exchange) {
    switch (http_reply_send(&exchange->reply, exchange->descriptor)) {
    case HTTP_SENT:
        finish_reply(exchange);
        break;
    case HTTP_SENDING:
        enter(exchange, EXCHANGE_SENDING);
        break;
    case HTTP_BROKEN:
        hang_up(exchange);
        break;
    }
}

static void on_ready(uv_poll_t *poll, int status, int events) {
    (void)events;
    net_exchange *exchange = CONTAINER_OF(poll, net_exchange, poll);
    if (status < 0) {
        hang_up(exchange);
    } else if (exchange->phase == EXCHANGE_SENDING) {
        send_reply(exchange);
    } else {
        receive(exchange);
    }
}

void http_open(net_server *server, int descriptor, net_visitor *visitor) {
    net_exchange *exchange = system_allocate(sizeof *exchange);
    if (uv_poll_init_socket(server->loop, &exchange->poll, descriptor) != 0) {
        free(exchange);
        http_reply_turn_away(descriptor, HTTP_SERVER_FULL);
        limits_release(&server->limits, visitor);
        return;
    }
    exchange->server = server;
    exchange->visitor = visitor;
    exchange->descriptor = descriptor;
    lws_dll2_add_tail(&exchange->link, &server->exchanges);
    enter(exchange, EXCHANGE_OPENING);
}

void http_sweep(net_server *server) {
    for (lws_dll2_t *link = server->exchanges.head; link;) {
        net_exchange *exchange = CONTAINER_OF(link, net_exchange, link);
        link = link->next;
        if (net_now_ms(server) >= exchange->deadline_ms) {
            hang_up(exchange);
        }
    }
}

void http_stop(net_server *server, int64_t deadline_ms) {
    for (lws_dll2_t *link = server->exchanges.head; link; link = link->next) {
        net_exchange *exchange = CONTAINER_OF(link, net_exchange, link);
        bool is_reading = exchange->phase == EXCHANGE_OPENING || exchange->phase == EXCHANGE_IDLE;
        exchange->deadline_ms = is_reading ? 0 : deadline_ms;
    }
    http_sweep(server);
}
