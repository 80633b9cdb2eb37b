#include "server/lobby/session/client.h"

#include <stdlib.h>

#include "server/base/log.h"
#include "server/lobby/contests/queue.h"
#include "server/lobby/play/feeds.h"
#include "server/lobby/rooms/room.h"
#include "server/lobby/session/errand.h"

enum {
    HELLO_WITHIN_MS = 15000,
    ROUND_TRIP_FRESH_MS = 5000,
};

static void on_hello_overdue(timer *fired) {
    client_dismiss(CONTAINER_OF(fired, lobby_client, hello_due), ERROR_HELLO_FIRST, CLOSE_POLICY);
}

lobby_client *lobby_connect(lobby *self, void *socket, payer *who) {
    lobby_client *client = system_allocate(sizeof *client);
    client->lobby = self;
    client->socket = socket;
    client->measured_at_ms = lobby_now_ms(self) - ROUND_TRIP_FRESH_MS;
    client->payer = payer_hold(who);
    lobby_after_real(self, &client->hello_due, HELLO_WITHIN_MS, on_hello_overdue);
    return client;
}

static void let_go(lobby_client *client) {
    timer_cancel(&client->lobby->real_timers, &client->hello_due);
    errand_abandon(client);
    feeds_leave(client);
    if (client->player) {
        queue_leave(client->player);
        player_detach(client->player);
    }
}

void lobby_disconnect(lobby_client *client) {
    lobby_player *player = client->player;
    let_go(client);
    if (player && !client->lobby->stopping) {
        room_note_presence(player);
    }
    payer_release(client->payer);
    free(client);
}

void client_dismiss(lobby_client *client, error_code code, uint16_t close_code) {
    if (code) {
        client_refuse(client, NO_REQUEST_ID, code);
    }
    let_go(client);
    client->lobby->host.close(client->socket, close_code);
}

void client_send_closed(lobby_client *client, const json_writer *out) {
    if (out->overflowed) {
        log_error("a message was too long to send: %.40s", out->data);
    } else if (client) {
        client->lobby->host.send(client->socket, out->data, out->length);
    }
}

void client_send(lobby_client *client, json_writer *out) {
    json_close(out, '}');
    client_send_closed(client, out);
}

static void send_error(lobby_client *client, int64_t request_id, error_cause cause) {
    json_writer out = lobby_writer(client->lobby);
    client->lobby->counts.refusals[error_general(cause.reason)]++;
    message_error(&out, request_id, cause.reason, cause.detail);
    client_send(client, &out);
}

void client_refuse(lobby_client *client, int64_t request_id, error_code error) {
    send_error(client, request_id, (error_cause){.reason = error});
}

void client_hold(lobby_client *client, bool held) {
    client->lobby->host.hold(client->socket, held);
}

void lobby_round_trip(lobby_client *client, int64_t round_trip_ms) {
    client->round_trips_ms[1] = client->round_trips_ms[0];
    client->round_trips_ms[0] = round_trip_ms;
}

// The longer of the last two, so that one lucky ping doesn't cost a player on an uneven line.
int64_t client_round_trip_ms(const lobby_client *client) {
    return client ? max_i64(client->round_trips_ms[0], client->round_trips_ms[1]) : 0;
}

void client_refresh_round_trip(lobby_client *client) {
    if (client && lobby_now_ms(client->lobby) - client->measured_at_ms >= ROUND_TRIP_FRESH_MS) {
        client->measured_at_ms = lobby_now_ms(client->lobby);
        client->lobby->host.measure_round_trip(client->socket);
    }
}

void request_refuse(const lobby_request *request, error_code error) {
    client_refuse(request->client, request->id, error);
}

bool request_fails(const lobby_request *request, error_cause cause) {
    if (cause.reason) {
        send_error(request->client, request->id, cause);
    }
    return cause.reason;
}

bool request_is_malformed(const lobby_request *request) {
    return json_failed(&request->fault) && request_fails(request, error_invalid(request->fault.message));
}

bool request_is_within(const lobby_request *request, budget_limit limit) {
    return !request_fails(request, (error_cause){.reason = payer_excess(request->client->payer, limit)});
}

bool request_takes_one(const lobby_request *request, budget_limit limit) {
    bool allowed = request_is_within(request, limit);
    if (allowed) {
        payer_charge(request->client->payer, limit, 1);
    }
    return allowed;
}

void request_acknowledge(const lobby_request *request, const char *type) {
    json_writer out = lobby_message(request->lobby, type, request->id);
    client_send(request->client, &out);
}
