#include "server/net/http.h"

#include <stdlib.h>

#include "common/base/system.h"
#include "common/engine/base.h"
#include "server/base/uptime.h"
#include "server/net/http_head.h"
#include "server/net/socket.h"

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
    http_site *site;
    net_connection *connection;
    ip_address peer;
    bool from_proxy;
    exchange_phase phase;
    size_t cookie_length; // What has been cut from the head that is coming in.
    http_manner manner;
    http_reply reply;
};

typedef enum step_outcome {
    STEP_AGAIN,
    STEP_WAIT,
    STEP_FREED,
} step_outcome;

static void enter(net_exchange *exchange, exchange_phase phase) {
    exchange->phase = phase;
    connection_allow(exchange->connection, PHASES[phase].time_limit_ms);
}

static bool is_reading(const net_exchange *exchange) {
    return exchange->phase == EXCHANGE_OPENING || exchange->phase == EXCHANGE_IDLE;
}

static void drop(void *speaker) {
    net_exchange *exchange = speaker;
    connection_close(exchange->connection);
    http_reply_free(&exchange->reply);
    free(exchange);
}

static void begin_reply(net_exchange *exchange, http_reply reply) {
    exchange->reply = reply;
    enter(exchange, EXCHANGE_SENDING);
}

void net_respond(net_exchange *exchange, const net_response *response) {
    begin_reply(exchange, http_reply_make(response, exchange->manner));
    if (!turns_is_taking(exchange->connection)) {
        turns_ask(exchange->connection);
    }
}

// A proxy's connection is its client's for the length of a request, or of a WebSocket. A null client gives it
// back. False if the client has too many.
static bool lend(net_exchange *exchange, const ip_address *client) {
    if (!exchange->from_proxy) {
        return true;
    }
    net_visitor *visitor = visitor_find(&exchange->site->visitors, client);
    bool has_room = connection_make_room(visitor);
    if (has_room) {
        turns_hand_over(exchange->connection, visitor);
    } else {
        visitor_charge(visitor, exchange->connection->unbilled_ns);
        exchange->manner.keep_alive = false;
    }
    visitor_release(visitor);
    return has_room;
}

// Counts the request, unless a limit refuses it.
static bool refuse_if_spent(net_exchange *exchange) {
    payer *who = exchange->connection->payer;
    int64_t loop_wait_ms = payer_wait_ms(who, LIMIT_LOOP, BUDGET_SPENT);
    int64_t requests_wait_ms = payer_wait_ms(who, LIMIT_REQUESTS, BUDGET_SPENT);
    error_code excess = payer_excess(who, loop_wait_ms > requests_wait_ms ? LIMIT_LOOP : LIMIT_REQUESTS);
    if (excess) {
        int64_t wait_ms = max_i64(loop_wait_ms, requests_wait_ms);
        begin_reply(exchange, http_reply_over_limit(excess, wait_ms, exchange->manner));
    } else {
        payer_charge(who, LIMIT_REQUESTS, 1);
    }
    return excess != ERROR_NONE;
}

// Returns whether the request is still to be answered.
static bool screen(net_exchange *exchange, const http_head *head, http_verdict verdict) {
    http_site *site = exchange->site;
    ip_address client = proxies_find_client(&site->proxies, &exchange->peer, &head->traces, uptime_ms());
    exchange->manner = head->manner;
    if (!lend(exchange, &client)) {
        verdict = HTTP_TOO_MANY_CONNECTIONS;
    } else if (!head->is_trifle && refuse_if_spent(exchange)) {
        return false;
    } else if (head->socket_key &&
               !origins_admit(&site->origins, &head->claim, exchange->from_proxy, uptime_ms())) {
        verdict = HTTP_FOREIGN_ORIGIN;
    }
    if (verdict != HTTP_ACCEPTED) {
        begin_reply(exchange, http_reply_to(verdict, exchange->manner));
    }
    return verdict == HTTP_ACCEPTED;
}

static void handle(net_exchange *exchange, http_head *head) {
    http_site *site = exchange->site;
    head->request.payer = exchange->connection->payer;
    head->request.is_insider = proxies_is_insider(&site->proxies, &exchange->peer, &head->traces);
    char address[SITE_SIZE];
    site_find(head->claim.host, exchange->from_proxy ? &head->forwarding : NULL, address);
    head->request.site = address;
    enter(exchange, EXCHANGE_HANDLING);
    site->sockets.handlers.on_request(site->sockets.handlers.context, exchange, &head->request);
}

static step_outcome serve(net_exchange *exchange, size_t head_length) {
    net_connection *connection = exchange->connection;
    http_head head;
    bool is_accepted = screen(exchange, &head, http_head_read(connection->input.bytes, head_length, &head));
    bool upgrades = is_accepted && head.socket_key;
    exchange->cookie_length = 0;
    if (upgrades) {
        socket_hub *hub = &exchange->site->sockets;
        bool is_foreign = origins_is_foreign(&head.claim, exchange->from_proxy);
        free(exchange);
        socket_open(hub, connection, head.socket_key, head.subprotocol, is_foreign);
    } else if (is_accepted) {
        handle(exchange, &head);
    }
    buffer_consume(&connection->input, head_length);
    if (upgrades && connection->input.length > 0) {
        turns_ask(connection);
    }
    return upgrades ? STEP_FREED : STEP_AGAIN;
}

static step_outcome receive(net_exchange *exchange) {
    connection_reading reading = connection_read(exchange->connection);
    if (reading == READ_END) {
        drop(exchange);
        return STEP_FREED;
    }
    if (exchange->phase == EXCHANGE_LINGERING) {
        buffer_clear(&exchange->connection->input);
    }
    return reading == READ_SOME ? STEP_AGAIN : STEP_WAIT;
}

static step_outcome read_request(net_exchange *exchange) {
    byte_buffer *input = &exchange->connection->input;
    size_t head_length = http_head_measure(input, &exchange->cookie_length);
    if ((head_length ? head_length : input->length) > HTTP_HEAD_MAX ||
        exchange->cookie_length > HTTP_COOKIES_MAX) {
        (void)screen(exchange, &(http_head){0}, HTTP_HEAD_TOO_LONG);
        return STEP_AGAIN;
    }
    return head_length > 0 ? serve(exchange, head_length) : receive(exchange);
}

static step_outcome finish_reply(net_exchange *exchange) {
    net_connection *connection = exchange->connection;
    http_reply_free(&exchange->reply);
    if (!exchange->manner.keep_alive || connection->pool->stopping) {
        (void)shutdown(connection->descriptor, SHUT_WR);
        enter(exchange, EXCHANGE_LINGERING);
        return STEP_WAIT;
    }
    (void)lend(exchange, NULL);
    enter(exchange, EXCHANGE_IDLE);
    if (connection->input.length > 0) {
        turns_ask(connection);
    }
    return STEP_WAIT;
}

static step_outcome send_reply(net_exchange *exchange) {
    switch (http_reply_send(&exchange->reply, exchange->connection->descriptor)) {
    case HTTP_SENT:
        return finish_reply(exchange);
    case HTTP_SENDING:
        enter(exchange, EXCHANGE_SENDING);
        return STEP_WAIT;
    default:
        drop(exchange);
        return STEP_FREED;
    }
}

static step_outcome step(net_exchange *exchange) {
    switch (exchange->phase) {
    case EXCHANGE_HANDLING:
        return STEP_WAIT;
    case EXCHANGE_SENDING:
        return send_reply(exchange);
    case EXCHANGE_LINGERING:
        return receive(exchange);
    default:
        return read_request(exchange);
    }
}

static void await(net_exchange *exchange) {
    net_connection *connection = exchange->connection;
    turns_watch(connection, PHASES[exchange->phase].events);
    if (is_reading(exchange) && connection->input.length == 0) {
        connection_place_in(connection, PLACE_SPARES);
    }
}

static void attend(void *speaker) {
    net_exchange *exchange = speaker;
    step_outcome outcome = step(exchange);
    while (outcome == STEP_AGAIN && !turns_is_over(exchange->connection)) {
        outcome = step(exchange);
    }
    if (outcome == STEP_AGAIN) {
        turns_ask(exchange->connection);
    } else if (outcome == STEP_WAIT) {
        await(exchange);
    }
}

static void stop(void *speaker, uint16_t close_code) {
    (void)close_code;
    if (is_reading(speaker)) {
        drop(speaker);
    }
}

void http_open(http_site *site, net_connection *connection, const ip_address *peer) {
    static const connection_protocol HTTP = {.attend = attend, .stop = stop, .drop = drop};
    net_exchange *exchange = system_allocate(sizeof *exchange);
    exchange->site = site;
    exchange->connection = connection;
    exchange->peer = *peer;
    exchange->from_proxy = proxies_trust(&site->proxies, peer);
    connection->protocol = &HTTP;
    connection->speaker = exchange;
    enter(exchange, EXCHANGE_OPENING);
    await(exchange);
}
